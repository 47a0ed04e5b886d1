#include "editors/common/Progress.h"

#include "editors/common/BackgroundTask.h"

#include <QEventLoop>
#include <QProgressDialog>

using namespace std::chrono_literals;

namespace kostka {

bool runWithProgress(QWidget* parent, const Text& label, const std::function<void(const std::stop_token&)>& work)
{
    std::stop_source stop;
    QEventLoop loop;
    BackgroundTask task;
    const auto run = [&](const std::stop_token& /*never*/) {
        work(stop.get_token());
        return true;
    };
    task.start(run, [&](bool /*isDone*/) { loop.quit(); });
    if (task.finishWithin(40ms))
        return true;

    QProgressDialog dialog(label.toString(), translate("Editor", "Cancel").toString(), 0, 0, parent);
    dialog.setWindowTitle("Kostka");
    dialog.setModal(true);
    dialog.show();

    // The work may use what the caller owns, so after Cancel the dialog stays until the work has ended.
    QObject::disconnect(&dialog, SIGNAL(canceled()), &dialog, SLOT(cancel()));
    const auto cancel = [&] {
        stop.request_stop();
        dialog.setEnabled(false);
        QMetaObject::invokeMethod(&dialog, &QWidget::show, Qt::QueuedConnection);
    };
    QObject::connect(&dialog, &QProgressDialog::canceled, cancel);
    QObject::connect(&dialog, &QDialog::rejected, cancel);

    loop.exec();
    return !stop.stop_requested();
}

} // namespace kostka
