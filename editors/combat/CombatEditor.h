#pragma once

#include "editors/combat/CombatDocument.h"
#include "editors/common/Editor.h"
#include "libgame/combat/language/Language.h"

class QPainter;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace kostka::combat {

class ActionBar;
class BestiaryPanel;
class BuilderPage;
class CommandBar;
class DetailsPanel;
class EffectBar;
class HealthBar;
class NotesFields;
class OrderAndMap;
class OrderView;
class PhonesDialog;
class PlayerWindow;

/// Lays the tracker out, and runs what its panels ask for. Each panel watches the document by itself.
class CombatEditor : public Editor
{
    Q_OBJECT

public:
    CombatEditor();

    CombatDocument& document() override { return m_document; }

    /// An empty table, which keeps the rules and all that was put aside.
    QByteArray newFile() const override;
    Text summary() override;

    /// Tells the user if it is refused.
    bool run(const TableCommand& command);

    /// Opens a map, or adds the file's creatures to the bestiary.
    Result<> importFile(const QString& path) override;

    // For a dungeon that is run at the table.
    void commitWith(const Table& next, const Text& step, qint64 memory, const std::function<void(bool)>& alongside);
    const QList<Creature>& bestiary() const;
    PlayerWindow& playerWindow();

    /// A Universal VTT file, a picture, or a file of a kind that was added.
    Result<> openMap(const QString& path);
    void addMapFileKind(const QString& patterns, const std::function<Result<>(const QString& path)>& open);

    /// An entry in the menu of maps.
    void addMapSource(QAction* action);

    /// These take a widget over, and leave showing and hiding it to the caller.
    void addOverMap(QWidget* strip);
    void addToRoomNotes(QWidget* part);

    /// Paints in squares, between the fog and the tokens of the game master's map.
    void setMapOverlay(const std::function<void(QPainter&, const QRectF& visible)>& overlay);

    /// Indexes BattleMap::rooms.
    std::optional<qsizetype> selectedRoom() const;
    void selectRoom(std::optional<qsizetype> room);
    void showSquare(QPoint square);

signals:
    void bestiaryChanged();
    void roomSelected();

    /// On the map's ground, where there is no token or door.
    void squareChosen(QPoint square);
    void squareDoubleClicked(QPoint square);

private:
    enum SourcePage { BestiaryPage, PartyPage, StoredPage };

    void addTurnTools();
    void addOtherTools();
    QWidget* makeSources();
    QWidget* makeFight();
    QLayout* makeTurnButtons();
    QWidget* makeWelcome();
    void connectPanels();
    void connectMap();

    void tellWhatFollowed(const Encounter& before);
    bool carryOut(const Request& request);
    void runErrand(ProgramRequest errand);
    void passTurn();
    void showPhones();
    void takeCharacters(const QList<Creature>& sheets);
    void paste();
    void previewText(const QString& text, const QString& path);

    CommandContext context() const;
    void showSourcePage(SourcePage page);
    void foldSources(bool isFolded);

    /// On the saved encounter of that name, or with none on a new one.
    void openBuilder(const QString& name);
    void closeBuilder();

    void passSelectionOn(const Encounter& before);
    void forgetIds();
    void showFight();
    void enableTools();

    /// The selected combatant if it is waiting, else the first who is.
    std::optional<CombatantId> whoStepsIn() const;

    CombatDocument m_document;
    RunCommand m_run;

    OrderView* m_order;
    HealthBar* m_healthBar;
    EffectBar* m_effectBar;
    ActionBar* m_actionBar;
    QSplitter* m_columns = nullptr;
    OrderAndMap* m_orderAndMap = nullptr;
    CommandBar* m_commandBar = nullptr;
    QStackedWidget* m_pages = nullptr;
    QTabWidget* m_sources = nullptr;
    BestiaryPanel* m_bestiary = nullptr;
    DetailsPanel* m_details = nullptr;
    NotesFields* m_notes = nullptr;
    BuilderPage* m_builder = nullptr;       ///< built when it is first needed
    PlayerWindow* m_playerWindow = nullptr; ///< built when it is first needed
    PhonesDialog* m_phonesDialog = nullptr; ///< likewise

    QAction* m_next = nullptr;
    QAction* m_delay = nullptr;
    QAction* m_ready = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_end = nullptr;
    QAction* m_players = nullptr;
    QAction* m_phones = nullptr;
    QAction* m_exportLog = nullptr;
    QAction* m_import = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_sample = nullptr;
    QAction* m_build = nullptr;
    QAction* m_showSources = nullptr;

    bool m_showsFight = false; ///< that has started
};

} // namespace kostka::combat
