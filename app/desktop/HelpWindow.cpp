#include "app/desktop/HelpWindow.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace kostka {

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent)
    , m_browser(new QTextBrowser)
{
    setObjectName("help-window");
    m_browser->setFont(scaledFont(font(), 1.1));
    m_browser->document()->setDocumentMargin(16);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_browser);
    layout->addWidget(buttons);

    resize(QSize(680, 600).boundedTo(screen()->availableSize() * 0.9));
    keepTranslated(this, [this] { refresh(); });
}

void HelpWindow::setPage(const Text& title, const std::vector<Text>& sections)
{
    m_title = title;
    m_sections = sections;
    refresh();
}

void HelpWindow::refresh()
{
    m_browser->setAccessibleName(m_title.toString());
    QString markdown = "# " + m_title.toString();
    for (const Text& section : m_sections)
        markdown += "\n\n" + section.toString();

    setWindowTitle(m_title.toString());
    m_browser->setMarkdown(markdown);
}

std::vector<Text> helpPage(const TabSpec& tab)
{
    std::vector<Text> sections = tab.help;
    sections.push_back(
        translate("Help", "## Your work is safe\n"
                          "Kostka stores every tab a second after each change and reopens it at the next start, also "
                          "after a crash. Your own file changes only when you save. Unsaved work that New or Open "
                          "replaced waits under **File > Unsaved Work**."));
    return sections;
}

std::vector<Text> aboutPage()
{
    return {
        translate("Help", "Version %1. A wargame, a pencil game, a dungeon editor and a combat tracker in one window.")
            .arg(QCoreApplication::applicationVersion()),
        translate("Help", "## After four originals\n"
                          "- *Bitva u Stalingradu* by Ondřej Dušek\n"
                          "- *Szewc* by Karol Bieńkowski\n"
                          "- *Brány Skeldalu* and its MapEdit by Ondřej Novák, Napoleon Games\n"
                          "- *Game Combat Tracker* by Thijs Zumbrink"),
        translate("Help",
                  "The starter creatures' figures come from the System Reference Document 5.1 by Wizards of the "
                  "Coast LLC, licensed under CC BY 4.0. The translations are model-made."),
    };
}

} // namespace kostka
