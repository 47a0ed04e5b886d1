#include "editors/dungeon/play/DialogueBox.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QListWidget>
#include <QTextEdit>
#include <QVBoxLayout>

namespace kostka::dungeon {

DialogueBox::DialogueBox(LiveGame& game, QWidget* parent)
    : QFrame(parent)
    , m_game(game)
    , m_said(new QTextEdit)
    , m_answers(new QListWidget)
{
    setObjectName("dialogue");
    setFrameShape(Box);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setFont(scaledFont(font(), 1.1));

    m_said->setObjectName("said");
    m_said->setReadOnly(true);
    m_said->setTextInteractionFlags(Qt::NoTextInteraction);
    m_answers->setObjectName("answers");
    m_answers->setWordWrap(true);
    m_answers->setSpacing(2);
    m_answers->setMouseTracking(true);
    m_answers->setCursor(Qt::PointingHandCursor);

    auto* layout = new QVBoxLayout(this);
    for (QAbstractScrollArea* part : std::initializer_list<QAbstractScrollArea*>{m_said, m_answers}) {
        part->setFrameShape(NoFrame);
        part->setFocusPolicy(Qt::NoFocus);
        part->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        part->setMinimumHeight(fontMetrics().height());
        layout->addWidget(part);
    }

    connect(m_answers, &QListWidget::itemEntered, m_answers, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_answers, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(&game, &LiveGame::changed, this, &DialogueBox::refresh);
    keepTranslated(this, [this] {
        m_shown.reset();
        refresh();
    });
}

void DialogueBox::choose(int row)
{
    if (m_shown && m_shown->answers.isEmpty())
        m_game.perform(move::Pass());
    else if (m_shown && row < m_shown->answers.size())
        m_game.perform(move::Answer{row});
}

void DialogueBox::fitToParent()
{
    constexpr int margin = 14;

    const QRect room = parentWidget()->rect().adjusted(margin, margin, -margin, -margin);
    const QMargins inner = layout()->contentsMargins();
    const int wordsWidth = room.width() - inner.left() - inner.right() - 2 * frameWidth();

    m_said->document()->setTextWidth(wordsWidth);
    int answersHeight = 4;
    for (int row = 0; row < m_answers->count(); ++row)
        answersHeight += fontMetrics()
                             .boundingRect(0, 0, wordsWidth - 16, 0, Qt::TextWordWrap, m_answers->item(row)->text())
                             .height() +
                         6;
    answersHeight = m_answers->isHidden() ? 0 : std::min(answersHeight, room.height() / 2);
    m_answers->setFixedHeight(answersHeight);

    const int height = std::min(room.height(), int(m_said->document()->size().height()) + answersHeight + inner.top() +
                                                   inner.bottom() + layout()->spacing() + 6);
    setGeometry(room.left(), room.bottom() - height, room.width(), height);
}

void DialogueBox::refresh()
{
    const std::optional<Conversation>& now = m_game.world().conversation;

    setVisible(now.has_value());
    if (std::exchange(m_shown, now) == now || !now)
        return;

    m_said->clear();
    QTextCursor cursor(m_said->document());
    for (const Speech& speech : now->said) {
        QTextCharFormat name;
        name.setFontWeight(QFont::Bold);
        QTextCharFormat words;
        words.setFontItalic(speech.speaker.isEmpty());

        QTextBlockFormat paragraph;
        paragraph.setTopMargin(5);
        if (!cursor.atStart())
            cursor.insertBlock(paragraph);
        if (!speech.speaker.isEmpty())
            cursor.insertText(
                translate("DungeonTab", "%1: ", "a speaker, before their words").arg(speech.speaker).toString(), name);
        cursor.insertText(speech.words.toString(), words);
    }

    m_answers->clear();
    for (const Text& answer :
         now->answers.isEmpty() ? QList{translate("DungeonTab", "Go on")} : QList<Text>(now->answers))
        m_answers->addItem(QString("%1. %2").arg(m_answers->count() + 1).arg(answer.toString()));
    m_answers->setVisible(!m_game.world().isOver());
    fitToParent();
}

} // namespace kostka::dungeon
