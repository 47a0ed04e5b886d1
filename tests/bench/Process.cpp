#include "tests/bench/Process.h"

#include <QDir>
#include <QRegularExpression>

namespace kostka::bench {
namespace {

QString readProcessFile(qint64 process, const QString& name)
{
    QFile file(QString("/proc/%1/%2").arg(process).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

} // namespace

double mebibytesOf(qint64 process, const QString& field)
{
    return QRegularExpression(field + R"(:\s*(\d+))").match(readProcessFile(process, "status")).captured(1).toDouble() /
           1024;
}

double processorMilliseconds(qint64 process)
{
    double nanoseconds = 0;
    for (const QString& thread :
         QDir(QString("/proc/%1/task").arg(process)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += readProcessFile(process, "task/" + thread + "/schedstat").section(u' ', 0, 0).toDouble();
    return nanoseconds / 1e6;
}

} // namespace kostka::bench
