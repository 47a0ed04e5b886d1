#pragma once

#include "editors/common/widgets/LogView.h"
#include "editors/dungeon/script/CircumstancesForm.h"

class QLabel;
class QListWidget;
class QScrollArea;

namespace kostka::dungeon {

/// Runs a script in a sandbox. What one run changes is there for the next, as in a game, until it is reset.
class TryOutPane : public QWidget
{
public:
    TryOutPane();

    /// Empty for a script that does not compile. A script that is different from the last one starts afresh,
    /// under the same circumstances.
    void offer(const Adventure& adventure, const Script& source, const std::optional<script::Compiled>& compiled);

private:
    void begin();
    void choose(int row);
    void reset();
    void run(const std::function<Result<>(const script::Compiled&, script::Sandbox&)>& work);
    void showProgress();

    Adventure m_adventure;
    Script m_source;
    std::optional<script::Compiled> m_compiled;

    script::Circumstances m_circumstances;
    script::State m_state;
    std::vector<LogView::Line> m_lines;

    QAction* m_begin;
    QLabel* m_header;
    CircumstancesForm* m_form;
    QScrollArea* m_formArea;
    LogView* m_log;
    QListWidget* m_answers;
};

} // namespace kostka::dungeon
