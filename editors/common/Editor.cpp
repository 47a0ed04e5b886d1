#include "editors/common/Editor.h"

#include <QAction>

namespace kostka {

Result<> Editor::importFile(const QString& path)
{
    return fail(Error{.cause = translate("Editor", "Kostka does not know this kind of file."), .file = path});
}

QAction* Editor::addTool(const ActionSpec& spec, const std::function<void()>& work)
{
    m_tools.append(makeAction(this, spec, work));
    return m_tools.last();
}

void Editor::addToolSeparator()
{
    m_tools.append(new QAction(this));
    m_tools.last()->setSeparator(true);
}

} // namespace kostka
