#include "libgame/combat/commands/Grammar.h"
#include "libgame/combat/commands/Resolver.h"
#include "libgame/combat/commands/Riders.h"
#include "libgame/combat/commands/Run.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/OwnSpells.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/ring/Ring.h"
#include "libgame/combat/rules/DiceSums.h"
#include "libgame/combat/rules/Usage.h"

namespace kostka::combat {

namespace keyword {
//: cast Ann Fireball on g1 dc 15: the difficulty class of the save
constexpr Word difficulty{QT_TRANSLATE_NOOP("CommandWords", "dc")};

//: cast Ann Cure Wounds on Bob mod 3: the caster's ability modifier
constexpr Word modifier{QT_TRANSLATE_NOOP("CommandWords", "mod")};
//: cast Ann Moonbeam on g1 again: a lasting spell strikes once more
constexpr Word again{QT_TRANSLATE_NOOP("CommandWords", "again")};
} // namespace keyword

namespace {

constexpr int highestSlotLevel = 9;

/// A feature that lists a spell.
struct SpellSource
{
    FeatureId feature;
    Spellcasting casting;
    KnownSpell listed;
};

/// Those that cost a legendary action come last.
QList<SpellSource> sourcesOf(const Creature& creature, const QString& spell)
{
    QList<SpellSource> sources;
    for (FeatureId id; id.value < creature.features.size(); ++id.value) {
        const auto& casting = creature.features[id.value].spellcasting;
        for (const KnownSpell& listed : casting ? casting->spells : QList<KnownSpell>()) {
            if (listed.name.compare(spell, Qt::CaseInsensitive) == 0)
                sources.append({id, *casting, listed});
        }
    }
    std::ranges::stable_sort(sources, {}, [&](const SpellSource& each) {
        return creature.features[each.feature.value].usage.legendaryCost;
    });
    return sources;
}

/// A character's sheet need not list a spell: it is then cast as the first class would. One above the character's slots
/// comes from a scroll or the like, and takes none.
QList<SpellSource> sourcesFor(const Encounter& encounter, CombatantId id, const QString& spell, int level)
{
    const Creature& creature = encounter.creatureOf(id);
    QList<SpellSource> sources = sourcesOf(creature, spell);
    const auto casts = std::ranges::find_if(creature.features, [](const Feature& feature) {
        return feature.spellcasting && !feature.spellcasting->slotsByLevel.isEmpty() && !feature.usage.isTracked();
    });
    if (sources.isEmpty() && encounter.find(id)->isCharacter() && casts != creature.features.end()) {
        const bool takesSlot = level > 0 && level <= slotsFor(encounter, id, *casts->spellcasting).size();
        sources.append({FeatureId(int(casts - creature.features.begin())),
                        *casts->spellcasting,
                        {.name = spell, .takesSlot = takesSlot}});
    }
    return sources;
}

CasterFigures filledFrom(CasterFigures figures, const CasterFigures& other)
{
    for (const auto member : {&CasterFigures::difficulty, &CasterFigures::attackBonus, &CasterFigures::modifier})
        figures.*member = figures.*member ? figures.*member : other.*member;
    return figures;
}

/// The DC is 8 plus the attack bonus, which is the modifier plus the proficiency bonus.
CasterFigures completed(CasterFigures figures, int level)
{
    const int proficiency = 2 + (level - 1) / 4;
    if (!figures.attackBonus && (figures.difficulty || figures.modifier))
        figures.attackBonus = figures.difficulty ? *figures.difficulty - 8 : *figures.modifier + proficiency;
    if (!figures.attackBonus)
        return figures;
    return filledFrom(figures, {*figures.attackBonus + 8, {}, *figures.attackBonus - proficiency});
}

CasterFigures figuresFor(const Encounter& encounter, CombatantId id, const std::optional<SpellSource>& source,
                         const CasterFigures& given)
{
    CasterFigures stated;
    if (source) {
        const Spellcasting& casting = source->casting;
        stated = {casting.difficulty > 0 ? std::optional(casting.difficulty) : std::nullopt, casting.attackBonus};
        if (const auto& scores = encounter.creatureOf(id).abilities; scores && casting.ability)
            stated.modifier = abilityModifier((*scores)[size_t(*casting.ability)]);
    }
    const Combatant& caster = *encounter.find(id);
    return completed(filledFrom(filledFrom(given, stated), caster.casting), caster.level());
}

/// Returns the level at which the spell is cast.
Result<int> spendSlot(Encounter& encounter, const CastSpell& cast, const SpellSource& source)
{
    const CombatantId id = cast.caster;
    int level = cast.level > 0 ? cast.level : std::max(cast.spell.level, source.listed.level);

    if (source.listed.usesADay > 0) {
        if (castingsLeft(encounter, id, source.listed) == 0)
            return fail(translate("Combat", "%1 has no use of %2 left.")
                            .arg(encounter.nameOf(id))
                            .arg(rulesText(cast.spell.name)));
        encounter.edit(id).spentSpells << source.listed.name;
    } else if (const QList<int> counts = slotsFor(encounter, id, source.casting);
               source.listed.takesSlot && level > 0 && !counts.isEmpty()) {
        while (cast.level == 0 && level < counts.size() && counts[level - 1] == 0)
            ++level;
        if (slotsLeft(encounter, id, source.casting, level) == 0)
            return fail(
                translate("Combat", "%1 has no spell slot of level %2 left.").arg(encounter.nameOf(id)).arg(level));
        encounter.edit(id).spentSlots << level;
    }

    const int cost = encounter.creatureOf(id).features[source.feature.value].usage.legendaryCost;
    return spendUse(encounter, id, source.feature)
        .and_then([&] { return cost > 0 ? SpendLegendary{id, cost}.apply(encounter) : Result<>(); })
        .map([&] { return level; });
}

struct SpentCasting
{
    std::optional<SpellSource> source;
    int level = 0;
};

/// From the first source that can still pay.
Result<SpentCasting> spendCasting(Encounter& encounter, const CastSpell& cast)
{
    const Combatant& caster = *encounter.find(cast.caster);
    QList<SpellSource> sources = sourcesFor(encounter, caster.id, cast.spell.name, cast.spell.level);
    sources.removeIf([&](const SpellSource& each) { return cast.feature && each.feature != cast.feature; });

    if (sources.isEmpty()) {
        if (!caster.isCharacter() && caster.creature && filledFrom(cast.figures, caster.casting) == CasterFigures())
            return fail(translate("Combat", "%1 does not have the spell %2. To cast it anyway, give a DC: dc 15.")
                            .arg(caster.name)
                            .arg(rulesText(cast.spell.name)));
        return SpentCasting{.level = std::max(cast.level, cast.spell.level)};
    }
    if (cast.isAgain)
        return SpentCasting{sources.first(),
                            cast.level > 0 ? cast.level : std::max(cast.spell.level, sources.first().listed.level)};

    std::optional<Error> firstRefusal;
    for (const SpellSource& source : std::as_const(sources)) {
        Encounter paid = encounter;
        const auto level = spendSlot(paid, cast, source);
        if (level) {
            encounter = paid;
            return SpentCasting{source, *level};
        }
        firstRefusal = firstRefusal.value_or(level.error());
    }
    return fail(*firstRefusal);
}

void addTo(Dice& dice, const Dice& more, int times)
{
    dice = sumOf(dice, more, times).value_or(dice);
}

/// The dice of a spell's damage: what it deals at once comes first, and then what it deals on later turns.
QList<Dice*> damageDiceOf(const QList<Outcome*>& outcomes)
{
    QList<Dice*> dice;
    for (Outcome* outcome : outcomes) {
        for (DamagePart& part : outcome->damage)
            dice << &part.dice;
    }
    for (Outcome* outcome : outcomes) {
        for (Rider& rider : outcome->riders) {
            for (DamagePart& part : rider.changes.damageEachTurn)
                dice << &part.dice;
        }
    }
    return dice;
}

/// The spell as this caster casts it, `steps` above its lowest.
Spell scaled(Spell spell, int steps, const CasterFigures& figures)
{
    ActionRules& rules = spell.rules;
    if (rules.attack)
        rules.attack->bonus = std::clamp(*figures.attackBonus, -largestFigure, largestFigure);
    if (rules.save)
        rules.save->difficulty = *figures.difficulty;

    QList<Outcome*> outcomes{&rules.outcome};
    if (rules.save)
        outcomes << &rules.save->onFailure;

    Outcome& outcome = rules.outcome;
    const QList<Dice*> damage = damageDiceOf(outcomes);
    if (Dice* dice = outcome.healing != Dice() ? &outcome.healing : damage.value(0); dice && spell.addsModifier)
        addTo(*dice, *figures.modifier, 1);
    for (Dice* dice : spell.scaling.raisesAllDamage ? damage : damage.mid(0, 1))
        addTo(*dice, spell.scaling.damage, steps);
    addTo(outcome.healing, spell.scaling.healing, steps);
    addTo(outcome.temporaryHitPoints, spell.scaling.temporaryHitPoints, steps);

    for (Rider& rider : outcome.riders) {
        if (rider.changes.maxHitPoints > 0)
            rider.changes.maxHitPoints += steps * spell.scaling.maxHitPoints;
    }
    spell.repeats += steps * spell.scaling.repeats;
    return spell;
}

int stepsAboveLowest(const Spell& spell, const SpentCasting& spent, const Combatant& caster)
{
    if (spell.level > 0)
        return std::max(0, spent.level - spell.level) / std::max(1, spell.scaling.step);

    const int level =
        spent.source && spent.source->casting.casterLevel > 0 ? spent.source->casting.casterLevel : caster.level();
    return int(std::ranges::count_if(std::array{5, 11, 17}, [level](int least) { return level >= least; }));
}

Result<> checkCasterFigures(const Spell& spell, const CasterFigures& figures, const QString& caster)
{
    if (spell.rules.save && !figures.difficulty)
        return fail(translate("Combat", "The spell save DC of %1 is not known. Give it once: dc 15.").arg(caster));
    if (spell.rules.attack && !figures.attackBonus)
        return fail(
            translate("Combat", "The spell attack bonus of %1 is not known. Give it once: bonus 7.").arg(caster));
    if (spell.addsModifier && !figures.modifier)
        return fail(
            translate("Combat", "The spellcasting modifier of %1 is not known. Give it once: mod 3.").arg(caster));
    return {};
}

bool isOnOneself(const Spell& spell)
{
    const ActionRules& rules = spell.rules;
    return spell.range == "self" && !rules.attack && !rules.save && !rules.area && rules.outcome.damage.isEmpty();
}

/// A spell that lasts only through what it leaves on its targets ends with that. Any other needs an effect on its
/// caster.
void startConcentration(Encounter& encounter, CombatantId caster, const Spell& spell, bool hasTargets)
{
    ring::endEffects(encounter, encounter.concentrationOf(caster));

    const ActionRules& rules = spell.rules;
    const bool hasRiders = !rules.outcome.riders.isEmpty() || (rules.save && !rules.save->onFailure.riders.isEmpty());
    if (!hasTargets || !hasRiders || rules.area) {
        applyRiders(encounter, caster,
                    {.source = caster, .name = spell.name, .traits = BlowTrait::Spell, .concentration = true},
                    {{.name = spell.name, .lasts = Lasting::Rounds, .rounds = spell.rounds}});
    }
}

/// Those of the caster's stat block.
QStringList listedSpells(const Creature& creature)
{
    QStringList names;
    for (const Feature& feature : creature.features) {
        for (const KnownSpell& listed : feature.spellcasting.value_or(Spellcasting()).spells)
            names << listed.name;
    }
    return names;
}

QStringList englishSpellNames(const Encounter& fight)
{
    QStringList names;
    for (const Creature& creature : fight.creatures)
        names += listedSpells(creature);
    for (const Spell& spell : availableSpells(fight.rules))
        names << spell.name;
    return names;
}

Request readCast(PhraseReader& reader, const Phrase& phrase)
{
    const ActionPhrase action =
        readActionPhrase(reader, phrase, reader.fight().actingCombatant(),
                         {keyword::level, keyword::difficulty, keyword::bonus, keyword::modifier}, {keyword::again});
    if (reader.error())
        return {};

    // A shortened name means one of the caster's own spells before any other.
    PhraseReader amongOwn(reader.context());
    QStringList names = listedSpells(reader.fight().creatureOf(action.actor));
    qsizetype index = readRulesName(amongOwn, action.what, names);
    if (amongOwn.error() || spellNamed(reader.fight().rules, textOf(action.what))) {
        names += englishSpellNames(reader.fight());
        index = readRulesName(reader, action.what, names);
    }

    const auto spell = reader.error() ? std::nullopt : spellFor(reader.fight(), action.actor, names[index]);
    if (!spell) {
        reader.refuse(translate("Combat", "Nothing here is called “%1”.").arg(textOf(action.what)));
        return {};
    }

    const bool isHarmful = spell->rules.attack || spell->rules.save || !spell->rules.outcome.damage.isEmpty();
    const auto numberAfter = [&](Word word) { return reader.number(action.options, word); };
    return CastSpell{
        .caster = action.actor,
        .spell = *spell,
        .targets = !action.targets.isEmpty() ? action.targets
                   : isHarmful               ? selectedBeside(reader, action.actor)
                                             : reader.context().selection,
        .level = numberAfter(keyword::level).value_or(0),
        .rolls = action.rolls,
        .figures = {numberAfter(keyword::difficulty), numberAfter(keyword::bonus), numberAfter(keyword::modifier)},
        .isAgain = action.options.has(keyword::again)};
}

QStringList spellNames(const CommandContext& context)
{
    QStringList names;
    for (const QString& name : englishSpellNames(context.table.fight))
        names << rulesText(name).toString();
    return names;
}

Result<> checkCasting(const Encounter& encounter, const CastSpell& cast)
{
    Result<> checked =
        checkCanAct(encounter, cast.caster)
            .and_then([&] { return cast.targets.isEmpty() ? Result<>() : checkTargets(encounter, cast.targets); })
            .and_then([&] { return checkGivenRolls(cast.rolls); })
            .and_then([&] {
                return cast.level == 0
                           ? Result<>()
                           : checkRange(cast.level, cast.spell.level, std::max(highestSlotLevel, cast.spell.level));
            });
    for (const std::optional<int> figure : {cast.figures.difficulty, cast.figures.attackBonus, cast.figures.modifier})
        checked = checked.and_then([&] { return checkRange(figure.value_or(0), -100, 100); });
    return checked;
}

} // namespace

CasterFigures casterFiguresOf(const Encounter& encounter, CombatantId caster, const QString& spell)
{
    const QList<SpellSource> sources = sourcesFor(encounter, caster, spell, 0);
    return figuresFor(encounter, caster, sources.isEmpty() ? std::nullopt : std::optional(sources.first()), {});
}

std::optional<Spell> spellFor(const Encounter& encounter, CombatantId caster, const QString& englishName)
{
    if (const Spell* spell = findSpell(encounter.rules, englishName))
        return *spell;

    const QList<SpellSource> sources = sourcesOf(encounter.creatureOf(caster), englishName);
    if (sources.isEmpty())
        return std::nullopt;
    return Spell{.name = sources.first().listed.name, .level = sources.first().listed.level};
}

Result<> CastSpell::apply(Encounter& encounter) const
{
    const auto spent = checkCasting(encounter, *this).and_then([&] { return spendCasting(encounter, *this); });
    if (!spent)
        return fail(spent.error());

    encounter.edit(caster).casting = filledFrom(figures, encounter.find(caster)->casting);
    const CasterFigures known = figuresFor(encounter, caster, spent->source, figures);
    const QList<CombatantId> reached = isOnOneself(spell) ? QList{caster} : distinct(targets);
    if (auto enough = checkCasterFigures(spell, known, encounter.nameOf(caster)); !enough && !reached.isEmpty())
        return enough;

    encounter.log.append({.event = isAgain ? LogEvent::Used : LogEvent::Cast,
                          .subject = encounter.nameOf(caster),
                          .amount = spell.level > 0 ? spent->level : 0,
                          .detail = spell.name,
                          .target = encounter.namesOf(reached)});
    if (spell.concentration && !isAgain)
        startConcentration(encounter, caster, spell, !reached.isEmpty());
    if (reached.isEmpty())
        return {};

    const Spell cast = scaled(spell, stepsAboveLowest(spell, *spent, *encounter.find(caster)), known);
    Threat threat = threatOf(encounter, caster, spell.name, cast.rules, rolls, true);
    threat.concentration = spell.concentration;
    Resolver(encounter, caster, reached, rolls).resolve(QList<Threat>(std::max(1, cast.repeats), threat));
    return {};
}

Text CastSpell::stepName() const
{
    //: Follows "Undo:". %1 is a spell.
    return translate("Combat", "the spell %1").arg(rulesText(spell.name));
}

std::vector<Verb> castingVerbs()
{
    return {
        //: cast Ann Fireball on g1: casts a spell
        {.word = {QT_TRANSLATE_NOOP("CommandWords", "cast"), "c"},
         .examples = {{"cast Ann Fireball on gob* level 4 dc 15",
                       translate("CommandHelp", "Spends the slot, and resolves the spell. A DC is remembered.")}},
         .read = readCast,
         .laterTerms = actionTerms(
             {spellNames, keyword::level, keyword::difficulty, keyword::bonus, keyword::modifier, keyword::again})},
    };
}

} // namespace kostka::combat
