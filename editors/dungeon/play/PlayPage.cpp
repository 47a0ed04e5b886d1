#include "editors/dungeon/play/PlayPage.h"

#include "libgame/dungeon/play/SavedGame.h"

#include <QBoxLayout>

namespace kostka::dungeon {

PlayPage::PlayPage(Workspace& workspace, std::function<PlayView*(const Playthrough&)> makeView)
    : m_kept(workspace)
    , m_makeView(std::move(makeView))
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

Result<> PlayPage::beginGame(const Playthrough& game)
{
    return m_kept.begin(game).map([&] { showGame(game, false); });
}

Result<> PlayPage::loadGame(const Playthrough& game)
{
    return beginGame(game).map([this] { m_view->reenterMap(); });
}

Result<> PlayPage::continueGame()
{
    // Coming back from the editor is no loading.
    const bool isLoaded = !m_kept.isGameRead();

    return m_kept.gameInProgress().map([&](const Playthrough& game) {
        showGame(game, false);
        if (isLoaded)
            m_view->reenterMap();
    });
}

Result<> PlayPage::bringBack(const Draft& draft)
{
    return readSavedGame(draft.content)
        .and_then(
            [&](const Playthrough& game) { return m_kept.begin(game, draft).map([&] { showGame(game, false); }); })
        .map([this] { m_view->reenterMap(); })
        .and_then([this] { return m_kept.storeNow(); });
}

void PlayPage::beginTrial(const Playthrough& game, const QList<PartyMove>& demonstration)
{
    m_quickSaveOfTrial.reset();
    showGame(game, true);
    if (!demonstration.isEmpty())
        m_view->demonstrate(demonstration);
}

/// Store the game now, or the next game would have to wait while this one is written.
void PlayPage::hideEvent(QHideEvent* /*event*/)
{
    if (m_view && !m_isTrial)
        m_kept.storeSoon();
}

void PlayPage::showGame(const Playthrough& game, bool isTrial)
{
    if (!m_view) {
        layout()->addWidget(m_view = m_makeView(game));
        setFocusProxy(m_view);

        connect(m_view, &PlayView::quickSaveWanted, this, &PlayPage::quickSave);
        connect(m_view, &PlayView::quickLoadWanted, this, &PlayPage::quickLoad);
        connect(&m_view->game(), &LiveGame::changed, this, [this] {
            if (!m_isTrial)
                m_kept.follow(m_view->game().playthrough());
        });
        connect(&m_view->game(), &LiveGame::happened, this, [this](const Event& event) {
            if (!std::holds_alternative<event::SaveWanted>(event) || m_view->world().isOver())
                return;
            if (!m_isTrial)
                m_kept.follow(m_view->game().playthrough());
            quickSave();
        });
        connect(&m_view->game(), &LiveGame::moved, this, [this] {
            if (!m_isTrial)
                m_kept.noteMove();
        });
    }

    m_isTrial = isTrial;
    m_view->play(game);
    emit begun();
}

void PlayPage::quickSave()
{
    if (m_isTrial)
        m_quickSaveOfTrial = m_view->game().playthrough();
    else
        m_kept.quickSave();
    m_view->announce(translate("DungeonTab", "Saved. F9 comes back to this moment."));
}

void PlayPage::quickLoad()
{
    const auto takeUp = [this](const std::optional<Playthrough>& save) -> Result<> {
        if (!save) {
            m_view->announce(translate("DungeonTab", "There is no quick save yet. F7 makes one."));
        } else if (m_isTrial) {
            m_view->play(*save);
            m_view->reenterMap();
        } else {
            return loadGame(*save);
        }
        return {};
    };

    if (const Result<> loaded = m_isTrial ? takeUp(m_quickSaveOfTrial) : m_kept.lastQuickSave().and_then(takeUp);
        !loaded)
        emit problem(loaded.error().text());
}

} // namespace kostka::dungeon
