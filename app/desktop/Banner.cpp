#include "app/desktop/Banner.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace kostka {
namespace {

constexpr int bannerIconSize = 22;

} // namespace

Banner::Banner()
    : m_label(makeLabel())
{
    setObjectName("banner");
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QAction* close =
        makeAction(this, {"close-banner", translate("Banner", "Close"), "close", {Qt::Key_F4}}, [this] { hide(); });
    QToolButton* button = makeButton(close, Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * bannerIconSize, 4, 6, 4);
    layout->addWidget(m_label, 1);
    layout->addWidget(button);

    keepTranslated(this, [this] { refresh(); });
    hide();
}

void Banner::announce(const Text& text)
{
    add(text, false);
}

void Banner::warn(const Text& text)
{
    add(text, true);
}

void Banner::add(const Text& text, bool warns)
{
    constexpr size_t mostLines = 3;

    // Earlier messages stay if they were not painted yet, or if both they and the new one are warnings.
    if (isHidden() || (m_wasPainted && !(m_warns && warns))) {
        m_texts.clear();
        m_warns = false;
    }

    std::erase_if(m_texts, [&](const Text& shown) { return shown.toString() == text.toString(); });
    if (m_texts.size() == mostLines)
        m_texts.erase(m_texts.begin());

    m_texts.push_back(text);
    m_warns = m_warns || warns;
    m_wasPainted = false;
    refresh();
    show();
    speakUp(this, text);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    m_wasPainted = true;

    QPainter painter(this);
    painter.fillRect(rect(), m_warns ? QColor(0xe0, 0x6a, 0x1e, 70) : QColor(0x1f, 0x7a, 0x8c, 60));
    icon(m_warns ? "warning" : "info")
        .paint(&painter, bannerIconSize / 2, (height() - bannerIconSize) / 2, bannerIconSize, bannerIconSize);
}

void Banner::refresh()
{
    QStringList lines;
    for (const Text& text : m_texts)
        lines << text.toString();
    m_label->setText(lines.join(u'\n'));
    update();
}

} // namespace kostka
