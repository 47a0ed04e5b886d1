#include "editors/dungeon/play/hud/DialogueBox.h"

#include "editors/common/Colours.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/play/frame/GameWidgets.h"
#include "editors/dungeon/play/frame/Skin.h"
#include "libgame/dungeon/play/state/Portraits.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>

namespace kostka::dungeon {
namespace {

constexpr int dialogueMargin = 14;

/// What one speaker says in a row, with any narration that follows it.
struct SpeakerPassage
{
    QString speaker;
    QString portrait;
    QString html;
};

QString paragraphOf(const Text& words, const QString& style)
{
    return QString("<div style='margin-bottom: 4px; %1'>%2</div>")
        .arg(style, words.toString().toHtmlEscaped().replace(u'\n', "<br>"));
}

QList<SpeakerPassage> passagesOf(const World& world, const Conversation& conversation)
{
    QList<SpeakerPassage> passages{{.portrait = portraitOfPartner(world)}};

    for (const Speech& speech : conversation.said) {
        const QString speaker = speech.speaker.toString();
        if (!speaker.isEmpty() && speaker != passages.last().speaker) {
            if (!passages.last().speaker.isEmpty())
                passages.emplace_back();
            passages.last().speaker = speaker;
            passages.last().portrait = portraitOf(world, speech);
            passages.last().html +=
                paragraphOf(speech.speaker, "font-family: serif; font-weight: bold; color: " + skin::gold.name());
        }
        passages.last().html += paragraphOf(speech.words, speaker.isEmpty() ? "font-style: italic" : "");
    }
    return passages;
}

} // namespace

DialogueBox::DialogueBox(LiveGame& game, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_pictures(game)
    , m_said(new GameText("said"))
    , m_answers(new QListWidget(this))
{
    setObjectName("dialogue");
    m_said->setParent(this);

    m_answers->setObjectName("answers");
    m_answers->setWordWrap(true);
    m_answers->setResizeMode(QListView::Adjust);
    m_answers->setMouseTracking(true);
    m_answers->setCursor(Qt::PointingHandCursor);
    m_answers->setFocusPolicy(Qt::NoFocus);
    m_answers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    applySkinToPopups(*m_answers);
    m_answers->setStyleSheet(m_answers->styleSheet() +
                             QString("QListView::item { color: %1; padding: 3px 6px; border-radius: 4px }"
                                     "QListView::item:selected { color: white; background: %2 }")
                                 .arg(skin::gold.name(), skin::brass.darker(135).name()));
    m_said->setFont(scaledFont(font(), 1.2));
    m_answers->setFont(scaledFont(font(), 1.15));

    parent->installEventFilter(this);
    connect(m_answers, &QListWidget::itemEntered, m_answers, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_answers, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(&game, &LiveGame::changed, this, &DialogueBox::refresh);
    connect(&game, &LiveGame::replaced, this, [this] { m_shown.reset(); });
    keepTranslated(this, [this] {
        m_shown.reset();
        refresh();
    });
}

void DialogueBox::choose(int row)
{
    if (m_shown && m_shown->answers.isEmpty())
        m_game.perform(move::Pass());
    else if (m_shown && row >= 0 && row < m_shown->answers.size())
        m_game.perform(move::Answer{row});
}

bool DialogueBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    if (!m_shown || (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress))
        return false;

    // After the last words the arrows walk again. Space never answers, for it may still be pressed from a fight.
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool scrolls = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool chooses = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!scrolls && (m_shown->answers.isEmpty() || !(moves || chooses)))
        return false;

    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;

    if (scrolls) {
        m_said->verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                         : QScrollBar::SliderPageStepAdd);
    } else if (moves) {
        const int count = m_answers->count();
        m_answers->setCurrentRow((m_answers->currentRow() + (key == Qt::Key_Up ? count - 1 : 1)) % count);
        speakUp(this, Text::verbatim(m_answers->currentItem()->text()));
    } else if (!static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
        choose(m_answers->currentRow());
    }
    return true;
}

void DialogueBox::mousePressEvent(QMouseEvent* /*event*/)
{
    if (m_shown && m_shown->answers.isEmpty())
        choose(0);
}

void DialogueBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);

    if (m_shown && !m_shown->picture.isEmpty()) {
        painter.fillRect(rect(), faded(Qt::black, 0.72));
        const QRect above(0, 0, width(), m_panel.top());
        m_pictures.paint(painter, above - (QMargins() + dialogueMargin), m_shown->picture);
    }

    paintPanel(painter, m_panel);
    if (!m_said->isHidden() && !m_answers->isHidden())
        painter.fillRect(m_answers->x(), m_answers->y() - 4, m_answers->width(), 1, skin::brass);
}

void DialogueBox::refresh()
{
    const std::optional<Conversation>& now = m_game.world().conversation;

    setVisible(now.has_value());
    if (std::exchange(m_shown, now) == now || !now)
        return;

    writeSpeeches(*now);

    m_answers->clear();
    for (const Text& answer :
         now->answers.isEmpty() ? QList{translate("DungeonTab", "Go on")} : QList<Text>(now->answers))
        m_answers->addItem(QString("%1. %2").arg(m_answers->count() + 1).arg(answer.toString()));
    m_answers->setCurrentRow(0);
    m_answers->setVisible(!m_game.world().isOver());

    arrange();
    speakUp(this, Text::verbatim(m_said->toPlainText().remove(QChar::ObjectReplacementCharacter)));
}

void DialogueBox::writeSpeeches(const Conversation& conversation)
{
    const QList<SpeakerPassage> passages = passagesOf(m_game.world(), conversation);
    const int side = fontMetrics().height() * (passages.size() == 1 && conversation.picture.isEmpty() ? 8 : 5);
    const bool hasPortraits = !std::ranges::all_of(passages, &QString::isEmpty, &SpeakerPassage::portrait);

    m_said->clear();
    QString rows;
    for (const SpeakerPassage& passage : passages) {
        const QString portrait =
            QString("<td width='%1'>%2</td>").arg(side + 12).arg(portraitTag(passage.portrait, side));
        rows += "<tr>" + (hasPortraits ? portrait : QString()) + "<td>" + passage.html + "</td></tr>";
    }

    m_said->setHtml("<table width='100%' cellspacing='0' cellpadding='2'>" + rows + "</table>");
    m_said->setVisible(!conversation.said.isEmpty() || (hasPortraits && conversation.picture.isEmpty()));
}

QString DialogueBox::portraitTag(const QString& name, int side)
{
    if (name.isEmpty())
        return {};

    QImage image(QSize(side, side) * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    m_pictures.paintPortrait(painter, {0, 0, side, side}, name);
    painter.end();

    // The name is the author's, so it is encoded: it must never be taken for a file's.
    const QString url = "portrait:" + QUrl::toPercentEncoding(name);
    m_said->document()->addResource(QTextDocument::ImageResource, QUrl(url), image);
    return QString("<img src='%1' width='%2' height='%2'>").arg(url, QString::number(side));
}

void DialogueBox::arrange()
{
    constexpr int padding = 12;
    constexpr int widest = 60; // lines' heights

    setGeometry(parentWidget()->rect());
    const int panelWidth = std::min(width() - 2 * dialogueMargin, widest * fontMetrics().height());
    const int wordsWidth = panelWidth - 2 * padding;
    const bool hasPicture = m_shown && !m_shown->picture.isEmpty();
    const int room = (hasPicture ? height() / 2 : height() - 2 * dialogueMargin) - 2 * padding;

    int answersHeight = 0;
    for (int row = 0; row < m_answers->count() && !m_answers->isHidden(); ++row) {
        const QRect words = m_answers->fontMetrics().boundingRect(0, 0, wordsWidth - 32, 0, Qt::TextWordWrap,
                                                                  m_answers->item(row)->text());
        m_answers->item(row)->setSizeHint({0, words.height() + 8});
        answersHeight += words.height() + 8;
    }
    answersHeight = std::min(answersHeight, room / 2);

    m_said->document()->setTextWidth(wordsWidth);
    const int gap = m_said->isHidden() || m_answers->isHidden() ? 0 : 8;
    const int saidHeight =
        m_said->isHidden() ? 0 : std::min(int(m_said->document()->size().height()) + 2, room - answersHeight - gap);

    const int panelHeight = saidHeight + gap + answersHeight + 2 * padding;
    m_panel = {(width() - panelWidth) / 2, height() - dialogueMargin - panelHeight, panelWidth, panelHeight};
    m_said->setGeometry(m_panel.left() + padding, m_panel.top() + padding, wordsWidth, saidHeight);
    m_answers->setGeometry(m_said->x(), m_said->y() + saidHeight + gap, wordsWidth, answersHeight);
    update();
}

} // namespace kostka::dungeon
