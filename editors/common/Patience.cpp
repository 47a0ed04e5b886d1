#include "editors/common/Patience.h"

#include <QProgressDialog>
#include <QTimer>

#include <future>

using namespace std::chrono_literals;

namespace kostka {

bool runPatiently(QWidget* parent, const Text& label, const std::function<void(const std::stop_token&)>& work)
{
    std::stop_source stop;
    const std::future<void> done = std::async(std::launch::async, work, stop.get_token());
    if (done.wait_for(50ms) == std::future_status::ready)
        return true;

    QProgressDialog dialog(label.toString(), translate("Editor", "Cancel").toString(), 0, 0, parent);
    dialog.setWindowTitle("Kostka");
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);

    QTimer watch;
    watch.start(10ms);
    QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
        if (done.wait_for(0ms) == std::future_status::ready)
            dialog.accept();
    });

    if (dialog.exec() == QDialog::Rejected)
        stop.request_stop();
    done.wait();
    return !stop.stop_requested();
}

} // namespace kostka
