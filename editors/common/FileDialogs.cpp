#include "editors/common/FileDialogs.h"

#include <QFileDialog>

namespace kostka {

QString filterOf(const Text& title, const QString& patterns)
{
    return QString("%1 (%2)").arg(title.toString(), patterns);
}

void askForFiles(QWidget* parent, const Text& title, const QString& patterns,
                 const std::function<void(const QString& path)>& take)
{
    auto* dialog = new QFileDialog(parent->window(), title.toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters({filterOf(title, patterns), filterOf(translate("FileMenu", "All files"), "*")});

    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [take](const QStringList& paths) { std::ranges::for_each(paths, take); });
    dialog->open();
}

} // namespace kostka
