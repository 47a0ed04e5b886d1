#include "editors/dungeon/play/PlayView.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/play/AuthorPanel.h"
#include "editors/dungeon/play/GameView.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "editors/dungeon/play/hud/AutomapPanel.h"
#include "editors/dungeon/play/hud/Controls.h"
#include "editors/dungeon/play/hud/DialogueBox.h"
#include "editors/dungeon/play/hud/HeroCards.h"
#include "editors/dungeon/play/sheets/BookSheet.h"
#include "editors/dungeon/play/sheets/InventorySheet.h"
#include "editors/dungeon/play/sheets/JournalSheet.h"
#include "editors/dungeon/play/sheets/MessageSheet.h"
#include "editors/dungeon/play/sheets/ShopSheet.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/play/SavedGame.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace kostka::dungeon {

namespace {

Export exportOfGame(const World& world)
{
    return {translate("DungeonTab", "Saved games"), savedGameFormat.extension,
            [world](const QString& path, const std::stop_token& /*stop*/) {
                return ifReadable(writeSavedGame(world), readSavedGame)
                    .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); })
                    .map([] { return QList<Text>(); });
            }};
}

} // namespace

PlayView::PlayView(const Playthrough& playthrough, const Settings& settings, Speaker& speaker, TextureStore& textures,
                   QAction* stopAction)
    : m_game(playthrough)
    , m_soundscape(m_game, speaker)
    , m_guide(m_game, settings)

    , m_view(new GameView(m_game, settings, textures))
    , m_author(new AuthorPanel(m_game))
    , m_stage(new QWidget(this))
    , m_bar(new GameActionBar(m_game))
    , m_party(new HeroCards(m_game))
    , m_title(makeGameHeading())
{
    applySkin(*this);
    m_author->hide();
    m_stage->setFocusProxy(m_view);
    setFocusProxy(m_stage);
    addNumberKeys();

    auto* views = new QHBoxLayout(m_stage);
    views->setContentsMargins({});
    views->addWidget(m_view, 5);
    views->addWidget(m_author, 4);

    auto* left = new QVBoxLayout;
    left->addWidget(m_stage, 1);
    left->addWidget(m_bar);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(QMargins() + 6);
    layout->setSpacing(6);
    layout->addLayout(left, 1);
    layout->addWidget(makeColumn(stopAction));
    addSheets();

    connect(&m_game, &LiveGame::changed, this, &PlayView::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void PlayView::play(const Playthrough& playthrough)
{

    m_game.takeUp(playthrough);
}

void PlayView::demonstrate(const QList<PartyMove>& moves)
{
    m_guide.lead(moves);
}

void PlayView::announce(const Text& words)
{
    m_view->announce(words);
}

bool PlayView::isAuthorWatching() const
{
    return !m_author->isHidden();
}

void PlayView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintMasonry(painter, rect());
}

void PlayView::showEvent(QShowEvent* /*event*/)
{
    m_game.setWatched(true);
    m_soundscape.setWatched(true);
    m_guide.setWatched(true);
}

void PlayView::hideEvent(QHideEvent* /*event*/)
{
    m_game.setWatched(false);
    m_soundscape.setWatched(false);
    m_guide.setWatched(false);
}

QWidget* PlayView::makeColumn(QAction* stopAction)
{
    auto* automap = new AutomapPanel(m_game, "small-automap", 16);
    connect(automap, &AutomapPanel::clicked, m_view, &GameView::toggleAutomap);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_title->setAlignment(Qt::AlignCenter);

    auto* foot = new QHBoxLayout;
    foot->setSpacing(10);
    foot->addWidget(makeWalkingPad(m_game, m_view->animator()), 1);
    foot->addLayout(makeGameButtons(stopAction));

    auto* panel = new QWidget;
    panel->setFixedWidth(m_party->width());
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(automap, 1);
    column->addWidget(m_party);
    column->addLayout(foot);
    return panel;
}

QLayout* PlayView::makeGameButtons(QAction* stopAction)
{
    QAction* author = makeAction(this, {"author-view", translate("DungeonTab", "Author's View"), "wire", {Qt::Key_F12}},
                                 [this] { m_author->setVisible(m_author->isHidden()); });
    author->setCheckable(true);

    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto add = [grid](QAction* action, int row, int column, int columns) {
        QToolButton* button = makeGameControl(action, Qt::ToolButtonIconOnly);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(button, row, column, 1, columns);
    };

    add(makeSavesMenu(), 0, 0, 1);
    add(author, 0, 1, 1);
    add(stopAction, 1, 0, 2);
    return grid;
}

QAction* PlayView::makeSavesMenu()
{
    QMenu* saves = makeMenu(this, {"saves", translate("DungeonTab", "Save and Load"), "save"});
    applySkinToPopups(*saves);
    const auto addSave = [&](const ActionSpec& spec, const std::function<void()>& work) {
        saves->addAction(makeAction(this, spec, work));
        return saves->actions().constLast();
    };

    addSave({"quick-save", translate("DungeonTab", "Quick Save"), {}, {Qt::Key_F7}}, [this] {
        if (!world().isOver())
            save([this] { emit quickSaveWanted(); });
    });
    addSave({"quick-load", translate("DungeonTab", "Quick Load"), {}, {Qt::Key_F9}},
            [this] { emit quickLoadWanted(); });
    addSave({"save-game", translate("DungeonTab", "Save the Game As…"), {}, {QKeyCombination(Qt::SHIFT, Qt::Key_F7)}},
            [this] { save([this] { emit exportWanted(exportOfGame(world())); }); });
    addSave({"load-game", translate("DungeonTab", "Load a Game…"), {}, {QKeyCombination(Qt::SHIFT, Qt::Key_F9)}},
            [this] { emit importWanted(); });

    return saves->menuAction();
}

void PlayView::save(const std::function<void()>& store)
{
    if (m_game.notify(GameEvent::BeforeSaving)) {
        store();
        m_game.notify(GameEvent::AfterSaving);
    }
}

void PlayView::addSheets()
{
    auto* inventory = new InventorySheet(m_game, *m_party);
    addSheet(inventory, {"inventory", translate("DungeonTab", "Inventory"), {}, {Qt::Key_I}});
    connect(m_party, &HeroCards::portraitClicked, inventory, [inventory](bool wasChosen) {
        if (wasChosen || inventory->isHidden())
            inventory->toggle();
    });

    m_bar->addButton(makeAction(this, {"automap", translate("DungeonTab", "Map"), {}, {Qt::Key_M}},
                                [this] { m_view->toggleAutomap(); }));
    addSheet(new ShopSheet(m_game));
    addSheet(new BookSheet(m_game));
    addSheet(new JournalSheet(m_game), {"journal", translate("DungeonTab", "Journal"), {}, {Qt::Key_J}});
    addSheet(new MessageSheet(m_game), {"messages", translate("DungeonTab", "Messages"), {}, {Qt::Key_L}});
}

void PlayView::addSheet(Sheet* sheet)
{
    sheet->setParent(m_stage);
    sheet->hide();
}

void PlayView::addSheet(Sheet* sheet, const ActionSpec& spec)
{
    addSheet(sheet);
    sheet->setKey(spec.shortcuts.first()[0].key());
    m_bar->addButton(makeAction(this, spec, [sheet] { sheet->toggle(); }));
}

/// In a conversation they answer, and otherwise they choose a hero.
void PlayView::addNumberKeys()
{
    constexpr int keys = 10;

    for (int index = 0; index < keys; ++index) {
        addAction(makeAction(this, {.shortcuts = {Qt::Key(Qt::Key_0 + (index + 1) % keys)}}, [this, index] {
            if (world().conversation && m_view->hasFocus())
                m_view->dialogue().choose(index);
            else
                m_game.chooseHero(HeroId(index));
        }));
    }
}

void PlayView::refresh()
{
    m_title->setText(world().adventure.shown(world().map().name).toString());
}

} // namespace kostka::dungeon
