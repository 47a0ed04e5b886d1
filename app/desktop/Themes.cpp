#include "app/desktop/Themes.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace kostka {
namespace {

/// Fusion outlines a field in a darker shade of the window, which cannot be seen on a dark window.
template <class Option>
Option withVisibleOutline(Option option)
{
    if (const QColor window = option.palette.window().color(); window.lightnessF() < 0.5F)
        option.palette.setColor(QPalette::Window, window.lighter(290));
    return option;
}

/// Fusion, mended where it is slow, or hard to see in the dark.
class KostkaStyle : public QProxyStyle
{
public:
    KostkaStyle()
        : QProxyStyle("fusion")
    {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        // Fusion opens a drop-down list as a menu, which has no scroll bar.
        if (hint == SH_ComboBox_Popup && widget && widget->property("scrolls").toBool())
            return 0;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Five tabs must fit beside a plan, in any language.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Fusion's shaded scroll bars take a tenth of all painting.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
            const QStyleOptionSpinBox outlined = withVisibleOutline(*spin);
            QProxyStyle::drawComplexControl(control, &outlined, painter, widget);
            return;
        }
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }

        const auto partRect = [&](SubControl part) { return subControlRect(control, option, part, widget); };
        const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
        painter->fillRect(option->rect, option->palette.alternateBase());
        if (slider->minimum == slider->maximum)
            return;

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option->palette.placeholderText());
        painter->setOpacity(option->state & State_MouseOver ? 1 : 0.6);
        painter->drawRoundedRect(partRect(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), 4, 4);

        for (const auto& [part, sign] : {std::pair{SC_ScrollBarSubLine, -1}, {SC_ScrollBarAddLine, 1}}) {
            const QPointF centre = QRectF(partRect(part)).center();
            const QPointF tip = slider->orientation == Qt::Vertical ? QPointF(0, 2 * sign) : QPointF(2 * sign, 0);
            painter->drawPolygon(QPolygonF({centre + tip, centre - tip + 2 * QPointF(tip.y(), tip.x()),
                                            centre - tip - 2 * QPointF(tip.y(), tip.x())}));
        }
        painter->restore();
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_FrameLineEdit || element == PE_Frame) {
            const QStyleOption outlined = withVisibleOutline(*option);
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
            return;
        }

        QProxyStyle::drawPrimitive(element, option, painter, widget);

        // Fusion's own mark for a button that is down is too faint to find among twenty.
        if (element == PE_PanelButtonTool && option->state & State_On && !(option->state & State_AutoRaise)) {
            QColor tint = option->palette.highlight().color();
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(tint, 2));
            tint.setAlpha(60);
            painter->setBrush(tint);
            painter->drawRoundedRect(option->rect.adjusted(1, 1, -1, -1), 3, 3);
            painter->restore();
        }

        if (element == PE_IndicatorCheckBox &&
            !(option->state & State_KeyboardFocusChange && option->state & State_HasFocus)) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

struct Colours
{
    QColor window;
    QColor base;
    QColor alternateBase;
    QColor button;
    QColor text;
    QColor faintText;
    QColor accent;
};

constexpr Colours lightColours{{0xf1, 0xf2, 0xf3}, {0xff, 0xff, 0xff}, {0xf5, 0xf7, 0xf8}, {0xf6, 0xf7, 0xf8},
                               {0x1f, 0x27, 0x2e}, {0x8a, 0x92, 0x99}, {0x1f, 0x7a, 0x8c}};
constexpr Colours darkColours{{0x29, 0x2e, 0x34}, {0x1c, 0x20, 0x25}, {0x23, 0x28, 0x2e}, {0x38, 0x3f, 0x47},
                              {0xe4, 0xe8, 0xeb}, {0x80, 0x89, 0x92}, {0x23, 0x84, 0x97}};

QPalette paletteOf(const Colours& colours)
{
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternateBase);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);

    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // Asked once, before our own palette hides the desktop's.
    static const bool systemIsDark = QApplication::palette().window().color().lightnessF() < 0.5F;

    // Native styles ignore parts of a palette.
    if (!dynamic_cast<KostkaStyle*>(QApplication::style()))
        QApplication::setStyle(new KostkaStyle);

    const bool dark = theme == Theme::Dark || (theme == Theme::System && systemIsDark);
    const QPalette palette = paletteOf(dark ? darkColours : lightColours);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace kostka
