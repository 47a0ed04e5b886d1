#include "libgame/combat/language/PhraseReader.h"

#include "libgame/combat/language/Naming.h"

namespace kostka::combat {

void PhraseReader::refuse(const Text& cause)
{
    if (!m_error)
        m_error = Error{cause};
}

void PhraseReader::expectNothing(const Phrase& phrase)
{
    if (!phrase.isEmpty())
        refuse(translate("Combat", "“%1” means nothing here.").arg(textOf(phrase)));
}

bool PhraseReader::flag(const Clauses& clauses, Word word)
{
    expectNothing(clauses[word]);
    return clauses.has(word);
}

std::optional<int> PhraseReader::number(const Clauses& clauses, Word word)
{
    return clauses.has(word) ? std::optional(number(clauses[word])) : std::nullopt;
}

int PhraseReader::number(const Phrase& phrase)
{
    bool isNumber = false;
    const int value = textOf(phrase).toInt(&isNumber);

    if (!isNumber)
        refuse(phrase.isEmpty() ? translate("Combat", "A number is missing.")
                                : translate("Combat", "“%1” is not a whole number.").arg(textOf(phrase)));
    return value;
}

Dice PhraseReader::dice(const Phrase& phrase)
{
    if (phrase.isEmpty())
        refuse(translate("Combat", "A number is missing."));
    return take(Dice::parse(textOf(phrase)));
}

Result<QList<CombatantId>> PhraseReader::find(const Phrase& phrase, const QList<CombatantId>& among) const
{
    QStringList names;
    for (const CombatantId id : among)
        names << fight().nameOf(id);

    // A name may hold a comma itself, as in "Vampire, Bat Form".
    const bool isOneName = names.contains(textOf(phrase), Qt::CaseInsensitive);

    QList<CombatantId> ids;
    for (const Phrase& part : isOneName ? QList<Phrase>(1, phrase) : splitAtCommas(phrase)) {
        const auto indices = pickNames(textOf(part), names);
        if (!indices)
            return fail(indices.error());

        for (const qsizetype index : *indices)
            ids << among[index];
    }
    return ids;
}

QList<CombatantId> PhraseReader::combatants(const Phrase& phrase)
{
    const QList<CombatantId> ids = phrase.isEmpty() ? m_context.selection : take(find(phrase, fight().order()));
    if (ids.isEmpty())
        refuse(translate("Combat", "Say who is meant."));
    return ids;
}

CombatantId PhraseReader::combatant(const Phrase& phrase)
{
    const QList<CombatantId> ids = combatants(phrase);
    if (ids.size() > 1)
        refuse(translate("Combat", "This works on one combatant at a time."));
    return ids.value(0);
}

QList<CombatantId> PhraseReader::preferablyHidden(const Phrase& phrase)
{
    QList<CombatantId> hidden = fight().order();
    hidden.removeIf([this](CombatantId id) { return !fight().isHidden(id); });

    // "reveal Orc" must not reveal a hidden "Orc Chief" just because "Orc" is visible already.
    const QList<CombatantId> anyone = find(phrase, fight().order()).value_or(QList<CombatantId>());
    const QList<CombatantId> found = find(phrase, hidden).value_or(QList<CombatantId>());
    const auto isOfSameKind = [this](CombatantId one, CombatantId other) {
        return withoutNumber(fight().nameOf(one)) == withoutNumber(fight().nameOf(other));
    };
    const bool fits = anyone.isEmpty() || std::ranges::equal(anyone, found, isOfSameKind);
    return fits && !found.isEmpty() ? found : combatants(phrase);
}

bool PhraseReader::namesSomebody(const Phrase& phrase) const
{
    return !find(phrase, fight().order()).value_or(QList<CombatantId>()).isEmpty();
}

PhraseReader::Amounted PhraseReader::amounted(const Phrase& phrase)
{
    for (qsizetype i = phrase.size() - 1; i >= 0; --i) {
        if (const auto amount = Dice::parse(phrase[i].text); amount && !phrase[i].isQuoted)
            return {combatants(phrase.first(i)), *amount, phrase.sliced(i + 1)};
    }

    const bool endsInDigits =
        !phrase.isEmpty() && !phrase.last().text.isEmpty() && phrase.last().text.front().isDigit();
    return {.amount = dice(endsInDigits ? phrase.last(1) : Phrase())};
}

std::pair<CombatantId, std::optional<int>> PhraseReader::combatantAndNumber(const Phrase& phrase)
{
    bool endsInNumber = false;
    const int last = phrase.value(phrase.size() - 1).text.toInt(&endsInNumber);

    if (!endsInNumber || namesSomebody(phrase))
        return {combatant(phrase), std::nullopt};
    return {combatant(phrase.first(phrase.size() - 1)), last};
}

} // namespace kostka::combat
