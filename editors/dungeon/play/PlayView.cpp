#include "editors/dungeon/play/PlayView.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/LogView.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/dungeon/play/AuthorPanel.h"
#include "editors/dungeon/play/Controls.h"
#include "editors/dungeon/play/DialogueBox.h"
#include "editors/dungeon/play/GameView.h"
#include "editors/dungeon/play/InventoryPanel.h"
#include "editors/dungeon/play/PartyBar.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/play/SavedGame.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace kostka::dungeon {

PlayView::PlayView(const Playthrough& playthrough, const Settings& settings, Speaker& speaker, TextureStore& textures,
                   QAction* stopAction)
    : m_game(playthrough)
    , m_soundscape(m_game, speaker)
    , m_guide(m_game, settings)

    , m_view(new GameView(m_game, settings, textures))
    , m_author(new AuthorPanel(m_game))
    , m_belongings(new InventoryPanel(m_game))
    , m_title(makeHeading({}, 1.15))
    , m_log(new LogView)
{
    auto* party = new PartyBar(m_game);
    m_author->hide();
    setFocusProxy(m_view);
    addNumberKeys();

    auto* views = new QHBoxLayout;
    views->addWidget(m_view, 5);
    views->addWidget(m_author, 4);

    auto* left = new QVBoxLayout;
    left->addLayout(views, 1);
    left->addWidget(party);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(left, 1);
    layout->addWidget(makePanel(stopAction));

    connect(party, &PartyBar::heroClicked, m_belongings, &InventoryPanel::showHero);
    connect(&m_game, &LiveGame::changed, this, &PlayView::refresh);
    connect(&m_game, &LiveGame::replaced, this, [this] { m_messagesShown = -1; });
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

QWidget* PlayView::makePanel(QAction* stopAction)
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_log->setFocusPolicy(Qt::NoFocus);
    m_log->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 48);

    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_belongings, 5);
    column->addWidget(m_log, 4);
    column->addWidget(new Controls(m_game, m_view->animator()));
    column->addLayout(makeGameButtons(stopAction));
    return panel;
}

QLayout* PlayView::makeGameButtons(QAction* stopAction)
{
    QMenu* saves = makeMenu(this, {"saves", translate("DungeonTab", "Save and Load"), "save"});
    const auto addSave = [&](const ActionSpec& spec, const std::function<void()>& work) {
        saves->addAction(makeAction(this, spec, work));
        return saves->actions().constLast();
    };

    addSave({"quick-save", translate("DungeonTab", "Quick Save"), {}, {Qt::Key_F7}}, [this] {
        if (!world().isOver())
            emit quickSaveWanted();
    });
    addSave({"quick-load", translate("DungeonTab", "Quick Load"), {}, {Qt::Key_F9}},
            [this] { emit quickLoadWanted(); });
    addSave(
        {"save-game", translate("DungeonTab", "Save the Game As…"), "save", {QKeyCombination(Qt::SHIFT, Qt::Key_F7)}},
        [this] {
            emit exportWanted({translate("DungeonTab", "Saved games"), savedGameFormat.extension,
                               [saved = world()](const QString& path, const std::stop_token& /*stop*/) {
                                   return ifReadable(writeSavedGame(saved), readSavedGame)
                                       .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); })
                                       .map([] { return QList<Text>(); });
                               }});
        });
    addSave({"load-game", translate("DungeonTab", "Load a Game…"), "open", {QKeyCombination(Qt::SHIFT, Qt::Key_F9)}},
            [this] { emit importWanted(); });

    QAction* automap = makeAction(this, {"automap", translate("DungeonTab", "Large Automap"), "maps", {Qt::Key_M}},
                                  [this] { m_view->toggleAutomap(); });
    QAction* author = makeAction(this, {"author-view", translate("DungeonTab", "Author's View"), "wire", {Qt::Key_F12}},
                                 [this] { m_author->setVisible(m_author->isHidden()); });
    author->setCheckable(true);

    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (QToolButton* button :
         {makeMenuButton(saves, Qt::ToolButtonIconOnly), makeButton(automap, Qt::ToolButtonIconOnly),
          makeButton(author, Qt::ToolButtonIconOnly), makeWideButton(stopAction)}) {
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    return row;
}

/// In a conversation they answer, and otherwise they choose a hero.
void PlayView::addNumberKeys()
{
    constexpr int keys = 10;

    for (int index = 0; index < keys; ++index) {
        addAction(makeAction(this, {.shortcuts = {Qt::Key(Qt::Key_0 + (index + 1) % keys)}}, [this, index] {
            if (world().conversation) {
                m_view->dialogue().choose(index);
            } else if (world().has(HeroId(index))) {
                m_game.chooseHero(HeroId(index));
                m_belongings->showHero();
            }
        }));
    }
}

void PlayView::refresh()
{
    const MessageLog& messages = world().messages;

    m_title->setText(world().adventure.shown(world().map().name).toString());
    if (std::exchange(m_messagesShown, messages.total()) != messages.total())
        m_log->showLines(messages.size(), [&](qsizetype i) { return LogView::Line{messages[i]}; });
}

} // namespace kostka::dungeon
