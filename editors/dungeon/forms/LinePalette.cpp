#include "editors/dungeon/forms/LinePalette.h"

#include "editors/common/widgets/Retranslation.h"
#include "libgame/core/Folding.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace kostka::dungeon {

LinePalette::LinePalette()
    : m_search(new QLineEdit)
    , m_list(new QListWidget)
{
    m_search->setObjectName("palette");
    m_list->setObjectName("palette-list");
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(26 * fontMetrics().lineSpacing());
    setFocusProxy(m_search);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search);
    layout->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &LinePalette::filter);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    keepTranslated(this, [this] {
        m_search->setPlaceholderText(translate("DungeonTab", "Search for a line to add").toString());
        m_search->setAccessibleName(m_search->placeholderText());
        filter();
    });
}

void LinePalette::reset()
{
    m_search->clear();
}

/// Gets the keys that the search field has no use for.
void LinePalette::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: m_list->setCurrentRow(std::max(0, m_list->currentRow() - 1)); break;
    case Qt::Key_Down: m_list->setCurrentRow(std::min(m_list->count() - 1, m_list->currentRow() + 1)); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(m_list->currentRow()); break;
    case Qt::Key_Escape: emit dismissed(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void LinePalette::filter()
{
    const QString wanted = folded(m_search->text());
    const auto titleIn = [](const Multiaction& multiaction) { return folded(titleOf(multiaction).toString()); };

    m_matches = multiactionPalette();
    std::erase_if(m_matches, [&](const Multiaction& multiaction) {
        return !std::ranges::all_of(wanted.split(u' '),
                                    [&](const QString& word) { return titleIn(multiaction).contains(word); });
    });
    std::ranges::sort(m_matches, {}, [&](const Multiaction& multiaction) {
        const QString title = titleIn(multiaction);
        return std::tuple(!title.startsWith(wanted), wanted.isEmpty() ? 0 : title.size(), title);
    });

    m_list->clear();
    for (const Multiaction& multiaction : m_matches) {
        const bool isPlayed = !hasAny<effect::IsNotPlayed>(effectsOf(Line{multiaction}));
        const Text title = titleOf(multiaction);
        m_list->addItem((isPlayed ? title : translate("DungeonTab", "%1 (only in Skeldal)").arg(title)).toString());
    }
    m_list->setCurrentRow(0);
}

void LinePalette::choose(int row)
{
    if (row >= 0)
        emit chosen(Multiaction(m_matches[size_t(row)]));
}

} // namespace kostka::dungeon
