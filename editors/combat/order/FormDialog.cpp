#include "editors/combat/order/FormDialog.h"

#include "editors/common/widgets/Inputs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

namespace kostka::combat {
namespace {

/// It grows as parts of its form are opened, for as long as it fits over the main window.
class GrowingDialog : public QDialog
{
public:
    GrowingDialog(QWidget* parent, QWidget* content)
        : QDialog(parent)
        , m_content(content)
    {
        content->installEventFilter(this);
    }

    void fitContent()
    {
        const int letter = fontMetrics().averageCharWidth();
        const QSize wanted = m_content->sizeHint() + QSize(10 * letter, 6 * fontMetrics().height());
        const QSize largest = parentWidget()->window()->size() * 0.92;
        resize(wanted.expandedTo(isVisible() ? size() : QSize(64 * letter, 0)).boundedTo(largest.expandedTo(size())));

        const QRect room = screen()->availableGeometry();
        if (const int beyond = frameGeometry().bottom() - room.bottom(); beyond > 0 && isVisible())
            move(x(), std::max(room.top(), y() - beyond));
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched != m_content)
            return QDialog::eventFilter(watched, event);
        if (event->type() == QEvent::LayoutRequest && isVisible())
            fitContent();
        return false;
    }

private:
    QWidget* m_content;
};

} // namespace

QDialog* openFormDialog(QWidget* parent, const QString& title, QWidget* content, const std::function<bool()>& accept)
{
    auto* dialog = new GrowingDialog(parent, content);
    dialog->setObjectName("form-dialog");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(dynamic_cast<Form*>(content) ? makeScroller(content) : content);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("accept");
    layout->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, accept] {
        if (accept())
            dialog->accept();
    });

    dialog->fitContent();
    dialog->open();

    const QList<QWidget*> fields = fieldsIn(*content);
    (fields.isEmpty() ? content : fields.first())->setFocus();
    return dialog;
}

} // namespace kostka::combat
