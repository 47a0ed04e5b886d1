#include "editors/dungeon/play/frame/GameWidgets.h"

#include "editors/common/Art.h"
#include "editors/common/widgets/Labels.h"
#include "editors/dungeon/play/frame/Skin.h"

#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace kostka::dungeon {
namespace {

class GameButton : public QToolButton
{
public:
    GameButton(QAction* action, Qt::ToolButtonStyle style)
    {
        setDefaultAction(action);
        setToolButtonStyle(style);
        setIconSize(QSize(1, 1) * (style == Qt::ToolButtonTextUnderIcon ? 34 : 20));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        applySkinToPopups(*this);
    }

    QSize sizeHint() const override
    {
        const QSize words = QFontMetrics(labelFont()).size(Qt::TextShowMnemonic, text());

        switch (toolButtonStyle()) {
        case Qt::ToolButtonIconOnly: return iconSize() + QSize(12, 12);
        case Qt::ToolButtonTextUnderIcon:
            return {std::max(words.width() + 10, 56), iconSize().height() + words.height() + 10};
        default: return {words.width() + iconRoom() + 28, std::max(words.height(), iconSize().height()) + 12};
        }
    }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintFace(painter);

        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.translate(0, isDown() ? 1 : 0);
        QRect picture({}, iconSize());
        picture.moveCenter(rect().center());

        if (toolButtonStyle() == Qt::ToolButtonTextUnderIcon) {
            picture.moveTop(5);
            paintLabel(painter, rect().adjusted(3, picture.bottom(), -3, -3));
            painter.setFont(scaledFont(font(), 0.75, true));
            painter.setPen(skin::gold);
            painter.drawText(rect().adjusted(6, 4, 0, 0),
                             defaultAction()->shortcut().toString(QKeySequence::NativeText));
        } else if (toolButtonStyle() != Qt::ToolButtonIconOnly) {
            picture.moveLeft((width() - sizeHint().width()) / 2 + 12);
            paintLabel(painter, rect().adjusted(iconRoom(), 0, 0, 0));
        }

        if (toolButtonStyle() != Qt::ToolButtonTextOnly)
            painter.drawPixmap(picture, pixmap());
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QToolButton::keyPressEvent(event);
    }

private:
    QFont labelFont() const { return scaledFont(font(), toolButtonStyle() == Qt::ToolButtonTextUnderIcon ? 0.85 : 1); }

    int iconRoom() const
    {
        return icon().isNull() || toolButtonStyle() == Qt::ToolButtonTextOnly ? 0 : iconSize().width() + 4;
    }

    void paintFace(QPainter& painter) const
    {
        const bool isLit = isEnabled() && (underMouse() || hasFocus() || isChecked());
        const QColor light = isLit ? skin::brass.darker(135) : skin::stone.lighter(165);
        const QColor dark = isLit ? skin::brass.darker(230) : skin::stone.darker(110);

        QLinearGradient face(0, 0, 0, height());
        face.setColorAt(isDown() ? 1 : 0, light);
        face.setColorAt(isDown() ? 0 : 1, dark);

        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(hasFocus() || isChecked() ? QPen(skin::gold, 2) : QPen(skin::brass.darker(isLit ? 80 : 125), 1));
        painter.setBrush(face);
        painter.drawRoundedRect(QRectF(rect()) - (QMarginsF() + painter.pen().widthF() / 2), 5, 5);
    }

    void paintLabel(QPainter& painter, const QRect& room) const
    {
        painter.setFont(labelFont());
        painter.setPen(skin::ink);
        painter.drawText(room, Qt::AlignCenter | Qt::TextHideMnemonic,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width(), Qt::TextShowMnemonic));
    }

    QPixmap pixmap() const
    {
        QPixmap picture = svgPicture(QString(":/dungeon/screen/%1.svg").arg(defaultAction()->objectName()),
                                     iconSize().width(), devicePixelRatioF());
        if (!picture.isNull() || icon().isNull())
            return picture;

        // An icon has the colour of the theme's text, which may be black.
        picture = icon().pixmap(iconSize() * devicePixelRatioF(), 1.0);
        QPainter tint(&picture);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(picture.rect(), skin::gold);
        tint.end();
        return picture;
    }
};

} // namespace

QLabel* makeGameHeading(const Text& text)
{
    QLabel* heading = makeLabel(text);
    heading->setFont(titleFont(heading->font(), 1.1));
    heading->setForegroundRole(QPalette::Link);
    return heading;
}

QToolButton* makeGameButton(QAction* action, Qt::ToolButtonStyle style)
{
    return new GameButton(action, style);
}

QToolButton* makeGameControl(QAction* action, Qt::ToolButtonStyle style)
{
    QToolButton* button = makeGameButton(action, style);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void popUpGameMenu(QWidget* parent, QPoint globalPoint, const std::function<void(QMenu&)>& fill, bool isAbove)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    applySkinToPopups(*menu);
    fill(*menu);
    menu->popup(globalPoint - QPoint(0, isAbove ? menu->sizeHint().height() : 0));

    const QList<QAction*> entries = menu->actions();
    const auto isChoice = [](const QAction* entry) { return entry->isEnabled() && !entry->isSeparator(); };
    if (const auto first = std::ranges::find_if(entries, isChoice); first != entries.end() && !(*first)->menu())
        menu->setActiveAction(*first);
}

GameText::GameText(const QString& name)
{
    setObjectName(name);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setContextMenuPolicy(Qt::NoContextMenu);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(fontMetrics().height());
    applySkinToPopups(*this);
}

} // namespace kostka::dungeon
