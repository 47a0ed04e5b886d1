#pragma once

#include "editors/common/Editor.h"

#include <QDialog>

class QTextBrowser;

namespace kostka {

/// A page of help that stays open beside the work.
class HelpWindow : public QDialog
{
public:
    explicit HelpWindow(QWidget* parent);

    /// `sections` are pieces of Markdown.
    void setPage(const Text& title, const std::vector<Text>& sections);

private:
    void refresh();

    QTextBrowser* m_browser;
    Text m_title;
    std::vector<Text> m_sections;
};

/// A tab's own help, then what holds for every tab.
std::vector<Text> helpPage(const TabSpec& tab);

std::vector<Text> aboutPage();

} // namespace kostka
