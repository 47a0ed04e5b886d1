#include "app/desktop/HelpWindow.h"

#include "editors/common/widgets/Labels.h"
#include "editors/common/widgets/Retranslation.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/TextDecoding.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace kostka {

namespace {

/// Each section is one text in the catalogues; translations/CMakeLists.txt cuts the pages likewise.
std::vector<Text> helpSections(const QString& page)
{
    const QString markdown =
        readFile(":/help/" + page + ".md").and_then([](const QByteArray& bytes) { return decodeText(bytes); }).value();

    std::vector<Text> sections;
    for (const QString& section : markdown.trimmed().split(QRegularExpression("\n\n(?=## )")))
        sections.push_back(translateContent("Help", section));
    return sections;
}

} // namespace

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
    std::vector<Text> sections = helpSections(tab.key);
    for (const std::vector<Text>& further : {tab.furtherHelp, helpSections("all-tabs")})
        sections.insert(sections.end(), further.begin(), further.end());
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
        translate("Help", "The built-in creatures, spells and conditions of D&D take their names and figures from the "
                          "System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, licensed under CC BY "
                          "4.0. Their rules are reworded and shortened. The translations are model-made."),
    };
}

} // namespace kostka
