#include "libgame/combat/bestiary/import/fivetools/FiveTools.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/StandIn.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsLibrary.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsLines.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsSpells.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsText.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/core/Limits.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// The lists of a monster's entries. Only a stand-in has the last.
constexpr std::array<std::pair<const char*, FeatureKind>, 7> fiveToolsSections{
    {{"trait", FeatureKind::Trait},
     {"action", FeatureKind::Action},
     {"bonus", FeatureKind::BonusAction},
     {"reaction", FeatureKind::Reaction},
     {"legendary", FeatureKind::LegendaryAction},
     {"mythic", FeatureKind::LegendaryAction},
     {"lair", FeatureKind::LairAction}}};

class FiveToolsMonsterReader
{
public:
    FiveToolsMonsterReader(FiveToolsLibrary& library, const FiveToolsCopy& copy)
        : m_library(library)
        , m_copy(copy)
        , m_monster(copy.json)
    {}

    Result<ReadCreature> read() &&
    {
        for (const Error& omission : m_copy.omissions)
            m_figures.omit(omission.field, omission.cause);
        m_creature.name = withoutTags(m_monster["name"].text());
        m_creature.source = m_library.titleOfSource(m_monster["source"].text());
        readFigures();
        readFiveToolsLines(m_monster, m_creature);
        readEntries();
        readLair();
        nameAlternatives();
        nameUnknownKeys();

        // Of such a copy there is often no more than the name.
        if (m_copy.lacksOriginal && !m_creature.maxHitPoints && !m_creature.armorClass && m_creature.features.isEmpty())
            return fail(m_copy.omissions.first());

        Result<ReadCreature> read = m_figures.finish(std::move(m_creature));
        if (read && m_copy.standIn)
            restoreUnchangedFeatures(read->creature, *m_copy.standIn);
        if (read)
            giveSpells(read->creature.features);
        return read;
    }

private:
    void addTrait(const QString& name, const QString& text)
    {
        if (!text.isEmpty())
            m_creature.features.append({FeatureKind::Trait, name, text});
    }

    void readFigures()
    {
        // A summoned creature has words in place of its figures, such as "40 + 10 for each spell level above 4".
        const Node hitPoints = m_monster["hp"];
        const QString special = withoutTags(hitPoints["special"].text());
        m_creature.maxHitPoints = m_figures.hitPoints(!hitPoints.isObject()           ? cellAt(m_monster, "hp")
                                                      : hitPoints["average"].exists() ? cellAt(m_monster, "hp.average")
                                                                                      : FileValue{"hp", special});
        m_creature.hitDice = hitPoints["formula"].orElse(hitPoints).text();
        if (special != figureText(m_creature.maxHitPoints))
            addTrait("Hit Points", special);

        const Node armor = m_monster["ac"].items().value(0);
        m_creature.armorClass = m_figures.amount({"ac", armor["ac"].orElse(armor["special"]).orElse(armor).text()});
        m_creature.armorNote = armorNoteOfMonster(m_monster["ac"]);

        if (m_monster["cr"].text() != "Unknown")
            m_creature.challenge = m_figures.challenge(cellAt(m_monster, m_monster["cr"].isObject() ? "cr.cr" : "cr"));
        m_figures.readAbilities(m_creature, shortAbilityKeys, [&](const char* key) {
            return cellAt(m_monster, m_monster[key].isObject() ? key + std::string(".special") : key);
        });

        const Node initiative = m_monster["initiative"];
        if (const Node total = initiative.isObject() ? initiative["initiative"] : initiative; !total.isBlank())
            m_creature.initiativeModifier = m_figures.modifier({"initiative", total.text()});
        else if (m_creature.initiativeModifier)
            *m_creature.initiativeModifier += qRound(initiative["proficiency"].real() * proficiencyBonusOf(m_monster));
    }

    void readEntries()
    {
        constexpr int usualLegendaryActions = 3;
        QStringList gear;
        for (const Node& item : m_monster["gear"].items())
            gear << withSubtype(inTitleCase(item["item"].orElse(item).text().section(u'|', 0, 0)),
                                item["quantity"].text());
        addTrait("Gear", gear.join(", "));

        for (const auto& [name, kind] : fiveToolsSections) {
            const std::string key = name;
            const QString note =
                joinFilled({textOfEntries(m_monster[key + "Header"]), textOfEntries(m_monster[key + "Note"])}, "\n");
            if (key == "legendary")
                m_creature.legendaryActions = legendaryTotalIn(note);
            else
                addTrait(key == "bonus" || key == "mythic" ? capitalised(name) + " Actions" : capitalised(name) + u's',
                         note);

            for (const Node& entry : m_monster[key].items()) {
                const Node body = entry["entries"].orElse(entry["entry"]).orElse(entry["text"]);
                m_creature.features.append({kind,
                                            withoutTags(entry["name"].text()) + (key == "mythic" ? " (Mythic)" : ""),
                                            textOfEntries(entry.isObject() ? body : entry)});
            }
        }
        for (const Node& trait : m_monster["spellcasting"].items()) {
            const auto* section = std::ranges::find_if(
                fiveToolsSections, [&](const auto& each) { return trait["displayAs"].text() == each.first; });
            m_creature.features.append({section == fiveToolsSections.end() ? FeatureKind::Trait : section->second,
                                        withoutTags(trait["name"].text()), textOfSpellcasting(trait)});
        }

        if (std::ranges::count(m_creature.features, FeatureKind::LegendaryAction, &FeatureText::kind) == 0)
            return;
        const int stated =
            m_figures.amount(cellAt(m_monster, "legendaryActions")).value_or(m_creature.legendaryActions);
        m_creature.legendaryActions = stated > 0 ? stated : usualLegendaryActions;
        m_creature.legendaryActionsInLair = m_figures.amount(cellAt(m_monster, "legendaryActionsLair")).value_or(0);
    }

    /// Each item of the group's list is an action of its own, so that its save and damage can be read.
    void readLair()
    {
        const Node reference = m_monster["legendaryGroup"];
        if (!reference.isObject())
            return;
        const auto group = m_library.completed("legendaryGroup", m_library.find("legendaryGroup", reference));
        if (!group || group->json.isEmpty() || group->lacksOriginal)
            m_figures.omit("legendaryGroup",
                           translate("Bestiary", "The lair actions and regional effects of “%1” are in another file.")
                               .arg(nameOfReference(reference)));
        const Node lair(group ? group->json : QJsonObject());

        QStringList introduction;
        QList<FeatureText> actions;
        for (const Node& entry : lair["lairActions"].items()) {
            if (!entry["items"].exists())
                introduction << textOfEntries(entry);
            for (const Node& item : entry["items"].items()) {
                const bool isNamed = item["name"].exists();
                actions.append(
                    {FeatureKind::LairAction,
                     isNamed ? withoutTags(item["name"].text()) : QString("Lair Action %1").arg(actions.size() + 1),
                     textOfEntries(isNamed ? item["entries"].orElse(item["entry"]) : item)});
            }
        }
        if (!introduction.isEmpty())
            actions.prepend({FeatureKind::LairAction, "Lair Actions", introduction.join(u'\n')});
        m_creature.features << actions;
        addTrait("Regional Effects", textOfEntries(lair["regionalEffects"]));
        addTrait("Mythic Encounter", textOfEntries(lair["mythicEncounter"]));
    }

    void nameAlternatives()
    {
        for (const char* key : {"variant", "_versions"}) {
            QStringList names;
            for (const Node& each : m_monster[key].items())
                names << withoutTags(each["name"].orElse(each["_abstract.name"]).text()).section(" ({{", 0, 0);
            if (!names.isEmpty())
                m_figures.omit(key, translate("Bestiary", "Only the usual stat block is read, not its variants: %1.")
                                        .arg(joinFilled(names, "; ")));
        }
    }

    void nameUnknownKeys()
    {
        // Those that are read, and those for the site's filters, pictures and lore.
        static const QStringList known =
            QString(
                "name source size sizeNote type alignment alignmentPrefix ac hp speed initiative str dex con int wis "
                "cha "
                "save skill vulnerable resist immune conditionImmune senses passive languages cr gear environment "
                "treasure "
                "trait action bonus reaction legendary mythic lair spellcasting legendaryActions legendaryActionsLair "
                "legendaryGroup variant page shortName alias group level familiar attachedItems altArt soundClip "
                "reprintedAs externalSources uniqueId")
                .split(u' ');
        static const QRegularExpression bookkeeping("^(?:_|is[A-Z]|has[A-Z]|srd|basicRules|token|foundry|fluff|dragon|"
                                                    "summoned|conditionInflict|savingThrowForced)"
                                                    "|Tags|(?:Header|Note|Sources)$");

        QStringList keys = m_copy.json.keys();
        keys.removeIf([](const QString& key) { return known.contains(key) || key.contains(bookkeeping); });
        m_figures.omitUnknown(keys);
    }

    /// The file's lists say more than the text does, as some are hidden.
    void giveSpells(QList<Feature>& features) const
    {
        constexpr qsizetype mostTraits = 100;
        const QList<Feature> others = features.mid(0, mostTraits);
        for (const Node& trait : m_monster["spellcasting"].items().mid(0, mostTraits)) {
            const QString name = withoutTags(trait["name"].text()).simplified();
            const QString text = tidyText(textOfSpellcasting(trait));
            const auto feature = std::ranges::find_if(features, [&](const Feature& each) {
                return each.text == text && name.startsWith(each.name.section(u'(', 0, 0).trimmed());
            });
            if (const auto casting = spellcastingOfTrait(trait, others); casting && feature != features.end()) {
                feature->spellcasting = casting;
                feature->rules = {};
            }
        }
    }

    FiveToolsLibrary& m_library;
    const FiveToolsCopy& m_copy;
    Node m_monster;
    FigureReader m_figures;
    StatBlockText m_creature;
};

Result<ReadCreature> readMonsterOfLibrary(FiveToolsLibrary& library, const Node& record)
{
    return library.completed("monster", record).and_then([&](const FiveToolsCopy& copy) {
        return FiveToolsMonsterReader(library, copy).read();
    });
}

void takeSpellOfLibrary(FiveToolsLibrary& library, const Node& record, const Text& place, Import& import)
{
    const auto copy = library.completed("spell", record);
    if (!copy || copy->lacksOriginal) {
        Error omission = copy ? copy->omissions.first() : copy.error();
        omission.place = Text::verbatim("%1 (%2)").arg(place).arg(record["name"].text());
        import.omissions << omission;
        return;
    }

    const Node spell(copy->json);
    SpellText text = textOfFiveToolsSpell(spell);
    import.takeSpell(readSpell(text));

    // The SRDs call some spells otherwise, and built-in creatures use those names.
    text.name = spell["srd52"].orElse(spell["srd"]).json().toString();
    if (!text.name.isEmpty())
        import.takeSpell(readSpell(text));
}

Result<ReadCreature> readLoneMonster(const Node& record)
{
    FiveToolsLibrary nothingElse;
    return readMonsterOfLibrary(nothingElse, record);
}

bool isFiveToolsMonster(const Node& record)
{
    const Node hitPoints = record["hp"];
    const bool hasEntries = record["action"].json().isArray() || record["trait"].json().isArray();
    return record["_copy.name"].exists() ||
           (record["str"].exists() && (hitPoints["average"].exists() || hitPoints["special"].exists() || hasEntries)) ||
           (hitPoints["average"].exists() && record["ac"].json().isArray());
}

bool isFiveToolsSpell(const Node& record)
{
    return record["entries"].exists() && record["school"].exists() && record["level"].exists();
}

} // namespace

bool isFiveToolsFile(const QList<JsonPart>& members)
{
    // Other programs have such lists too, so the first record decides.
    return std::ranges::any_of(members, [](const JsonPart& member) {
        if (member.key == "legendaryGroup" || member.key == "monsterFluff" || member.key == "monsterTemplate")
            return member.json.startsWith('[');
        if (member.key != "monster" && member.key != "spell")
            return member.key == "_meta" && member.json.toByteArray().contains("\"sources\"") &&
                   member.json.toByteArray().contains("\"json\"");
        const QByteArrayView first = JsonOutline::of(member.json).parts.value(0).json;
        const Node record(QJsonDocument::fromJson(first.toByteArray()).object());
        return isFiveToolsMonster(record) || isFiveToolsSpell(record);
    });
}

void readFiveToolsFile(const QList<JsonPart>& members, Import& import)
{
    FiveToolsLibrary library(members);
    qsizetype count = 0;
    QStringList others;
    for (const JsonPart& member : members) {
        if (member.key != "monster" && member.key != "spell") {
            if (member.json.startsWith('[') && member.key != keyOfNeighbours)
                others << member.key;
            continue;
        }
        for (const JsonPart& part : JsonOutline::of(member.json).parts) {
            if (import.isOverfull())
                return;
            const Text place = translate("Combat", "record %1").arg(++count);
            const Node record(QJsonDocument::fromJson(part.json.toByteArray()).object());
            if (part.json.size() > limits::recordMebibytes * limits::mebibyte)
                import.take(fail(recordTooLarge()), place, record["name"].text());
            else if (member.key == "spell")
                takeSpellOfLibrary(library, record, place, import);
            else
                import.take(readMonsterOfLibrary(library, record), place, record["name"].text());
        }
    }

    if (count == 0) {
        import.problems << Error{translate("Bestiary", "This file of 5etools has no monsters or spells, but only: %1.")
                                     .arg(namesInShort(others))};
        return;
    }
    others.removeIf([](const QString& key) {
        return key == "legendaryGroup" || key.endsWith("Template") || key.endsWith("Fluff");
    });
    if (!others.isEmpty())
        import.omissions << Error{.cause = translate("Bestiary", "These are no creatures or spells."),
                                  .field = namesInShort(others)};
}

const CreatureRecordFormat fiveToolsRecord{isFiveToolsMonster, readLoneMonster};
const SpellRecordFormat fiveToolsSpellRecord{
    isFiveToolsSpell, [](const Node& record) { return readSpell(textOfFiveToolsSpell(record)); }};

} // namespace kostka::combat
