#include "editors/szewc/GamePanel.h"

#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/szewc/Analyser.h"
#include "editors/szewc/MoveList.h"
#include "editors/szewc/ReviewGraph.h"
#include "editors/szewc/ScoreCard.h"
#include "editors/szewc/Session.h"
#include "editors/szewc/Wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kostka::szewc {

GamePanel::GamePanel(Session& session, const Analyser& analyser, const Tools& tools)
    : m_session(session)
    , m_analyser(analyser)
    , m_cards{new ScoreCard(Player::First), new ScoreCard(Player::Second)}
    , m_status(makeHeading({}, 1.1))
    , m_moves(new MoveList)
    , m_findings(makeLabel())
    , m_progress(new QProgressBar)
    , m_graph(new ReviewGraph)
{
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setFixedHeight(2 * m_status->fontMetrics().lineSpacing() + 2);
    m_findings->setObjectName("findings");
    m_findings->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_cards[0]);
    layout->addWidget(m_cards[1]);
    layout->addWidget(m_status);

    auto* analysis = new QGridLayout;
    layout->addLayout(analysis);
    for (int place = 0; QAction * action : {tools.hint, tools.chains, tools.values, tools.review}) {
        analysis->addWidget(makeWideButton(action), place / 2, place % 2);
        analysis->setColumnStretch(place++ % 2, 1);
    }

    auto* browsing = new QHBoxLayout;
    layout->addLayout(browsing);
    browsing->setSpacing(2);
    for (QAction* action : {tools.first, tools.previous, tools.next, tools.last})
        browsing->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    browsing->addWidget(makeWideButton(tools.playOn));

    layout->addWidget(m_moves, 1);
    layout->addWidget(m_findings);
    layout->addWidget(makeProgressRow(tools.stopReview));
    layout->addWidget(m_graph);

    connect(m_moves, &MoveList::positionChosen, &session, &Session::showPosition);
    connect(m_graph, &ReviewGraph::positionChosen, &session, &Session::showPosition);
}

QWidget* GamePanel::makeProgressRow(QAction* stop)
{
    m_progress->setObjectName("review-progress");
    m_progress->setFormat("%v / %m");
    setSpokenName(m_progress, translate("SzewcTab", "Review"));

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_progress);
    layout->addWidget(makeButton(stop, Qt::ToolButtonIconOnly));
    return row;
}

void GamePanel::refresh()
{
    const Review& review = m_analyser.review();
    const qsizetype shown = m_session.shown().moves().size();

    for (ScoreCard* card : m_cards)
        card->showSession(m_session);
    m_status->setText(statusOf(m_session).toString());
    m_moves->showMoves(review, shown);

    m_findings->setText(findingsOf(m_session, m_analyser).toString());
    m_findings->setVisible(!m_findings->text().isEmpty());

    const int moves = int(review.game().moves().size());
    m_progress->setMaximum(std::max(moves, 1));
    m_progress->setValue(moves - int(review.nextPosition().value_or(0)));
    m_progress->parentWidget()->setVisible(m_analyser.isReviewing());

    m_graph->showReview(review, shown);
    m_graph->setVisible(!review.isEmpty());
}

} // namespace kostka::szewc
