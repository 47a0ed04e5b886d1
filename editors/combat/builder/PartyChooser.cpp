#include "editors/combat/builder/PartyChooser.h"

#include "editors/common/widgets/Inputs.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/rules/Difficulty.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace kostka::combat {

PartyChooser::PartyChooser()
    : m_choice(makeComboBox("builder-party"))
    , m_size(makeSpinBox("party-size", 1, 12, 4))
    , m_level(makeSpinBox("party-level", 1, 20, 3))
{
    setSpokenName(m_choice, translate("Combat", "Party"));
    setSpokenName(m_size, translate("Builder", "Number of characters"));
    setSpokenName(m_level, translate("Builder", "Their level"));
    m_size->setSuffix(" ×");
    keepTranslated(this, [this] { m_level->setPrefix(translate("Builder", "level").toString() + u' '); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_choice, 1);
    layout->addWidget(m_size);
    layout->addWidget(m_level);

    connect(m_choice, &QComboBox::activated, this, [this] {
        showSpinBoxes();
        emit edited();
    });
    for (QSpinBox* box : {m_size, m_level})
        connect(box, &QSpinBox::valueChanged, this, &PartyChooser::edited);
}

void PartyChooser::showTable(const Table& table)
{
    // A party that is typed in only for want of any other gives way to the first real one.
    const bool wasTyped = isTyped() && !m_names.isEmpty();
    const QString chosen = m_names.value(m_choice->currentIndex());
    m_levels.clear();
    m_names.clear();

    QStringList titles;
    const auto offer = [&](const QString& name, const Text& title, const Encounter& party) {
        QStringList numbers;
        for (const int level : levelsOf(party))
            numbers << QString::number(level);
        if (numbers.isEmpty())
            return;

        m_names << name;
        m_levels << levelsOf(party);
        titles << translate("Builder", "%1: levels %2").arg(title).arg(numbers.join(", ")).toString();
    };

    offer({}, table.partyName.isEmpty() ? translate("Combat", "Party") : Text::verbatim(table.partyName), table.fight);
    for (const Stored& entry : table.stored) {
        if (entry.kind == StoredKind::Party && entry.name != table.partyName)
            offer(entry.name, Text::verbatim(entry.name), entry.encounter);
    }

    setEntries(m_choice, titles << translate("Builder", "A party of…").toString());
    m_choice->setCurrentIndex(int(wasTyped ? m_names.size() : std::max<qsizetype>(0, m_names.indexOf(chosen))));
    showSpinBoxes();
}

QList<int> PartyChooser::levels() const
{
    return isTyped() ? QList<int>(m_size->value(), m_level->value()) : m_levels[m_choice->currentIndex()];
}

bool PartyChooser::isTyped() const
{
    return m_choice->currentIndex() < 0 || m_choice->currentIndex() >= m_levels.size();
}

void PartyChooser::showSpinBoxes()
{
    m_size->setVisible(isTyped());
    m_level->setVisible(isTyped());
}

} // namespace kostka::combat
