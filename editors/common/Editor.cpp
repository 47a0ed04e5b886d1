#include "editors/common/Editor.h"

#include "editors/common/widgets/Actions.h"
#include "libgame/core/files/Files.h"

#include <QAction>
#include <QMenu>

namespace kostka {

Export exportOfBytes(const Text& title, const QString& extension, const QByteArray& bytes)
{
    return {title, extension, [bytes](const QString& path, const std::stop_token& /*stop*/) {
                return writeFile(path, bytes).map([] { return QList<Text>(); });
            }};
}

Result<> Editor::importFile(const QString& path)
{
    return fail(Error{.cause = translate("Editor", "Kostka does not know this kind of file."), .file = path});
}

QAction* Editor::addTool(const ActionSpec& spec, const std::function<void()>& work)
{
    m_tools.append(makeAction(this, spec, work));
    return m_tools.last();
}

void Editor::addToolMenu(QMenu* menu)
{
    m_tools.append(menu->menuAction());
}

void Editor::addToolSeparator()
{
    m_tools.append(new QAction(this));
    m_tools.last()->setSeparator(true);
}

} // namespace kostka
