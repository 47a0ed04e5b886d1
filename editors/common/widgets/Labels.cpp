#include "editors/common/widgets/Labels.h"

#include "editors/common/widgets/Retranslation.h"

#include <QLabel>
#include <QTabWidget>

namespace kostka {

void setTabTitle(QTabWidget* tabs, int index, const Text& title)
{
    if (const QString words = title.toString(); words != tabs->tabText(index))
        tabs->setTabText(index, words);
}

QLabel* makeLabel(const Text& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    if (!text.isEmpty())
        keepTranslated(label, [label, text] { label->setText(text.toString()); });
    return label;
}

QLabel* makeHeading(const Text& text, double scale)
{
    QLabel* label = makeLabel(text);
    label->setFont(scaledFont(label->font(), scale, true));
    return label;
}

QFont scaledFont(QFont font, double scale, bool bold)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setBold(bold);
    return font;
}

} // namespace kostka
