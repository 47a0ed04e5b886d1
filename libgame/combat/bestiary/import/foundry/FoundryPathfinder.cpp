#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/foundry/PathfinderItems.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"
#include "libgame/combat/rules/Adjustment.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace kostka::combat {
namespace {

constexpr qsizetype mostListed = 20;

class PathfinderActor
{
public:
    explicit PathfinderActor(const Node& actor)
        : m_actor(actor)
        , m_system(systemOf(actor))
        , m_items(itemsOfActor(actor))
    {
        m_variables.set("actor.level", m_system["details.level.value"].number());
        m_variables.set("actor.system.details.level.value", m_system["details.level.value"].number());
        for (const FoundryItem& item : std::as_const(m_items))
            m_namesBySlug[item.system["slug"].text()] = item.name;
    }

    Result<ReadCreature> read()
    {
        StatBlockText creature{.name = m_actor["name"].text(),
                               .challenge = m_figures.challenge(cellAt(m_system, "details.level.value")),
                               .isPlayerCharacter = m_actor["type"].keyword() == "character"};

        if (creature.isPlayerCharacter &&
            derivePathfinderCharacter(m_system, m_items, m_variables, creature, m_figures)) {
            m_figures.omit({}, translate("Bestiary", "Bonuses that apply only at times are not in the figures."));
        } else {
            readStoredFigures(creature);
            readSpeedsAndSenses(creature);
        }
        readWords(creature);
        readDefences(creature);
        readItems(creature);
        readHazard(creature);
        omitUnknownItems(
            m_figures, m_items,
            "melee action feat spell spellcastingentry lore class ancestry heritage background deity weapon "
            "armor shield equipment consumable treasure backpack ammo kit book");
        omitTextKeptElsewhere(m_figures, m_incomplete);

        auto read = m_figures.finish(std::move(creature));
        if (!read)
            return read;

        const QString adjustment = m_system["attributes.adjustment"].keyword();
        if (adjustment == "elite" || adjustment == "weak")
            read->creature =
                adjusted(std::move(read->creature), adjustment == "elite" ? Adjustment::Elite : Adjustment::Weak);
        if (read->creature.isPlayerCharacter) {
            read->creature.originId = originOfActor(m_actor);
            read->creature.experience = experienceIn(m_system["details.xp.value"].text());
        }
        return read;
    }

private:
    QString wordsOf(const Node& html, const QString& feature)
    {
        bool isIncomplete = false;
        const QString text = pathfinderText(html.text(), m_variables, isIncomplete);

        // Without its figures, the name is that of the glossary's entry.
        static const QRegularExpression figures(R"( *[(\d].*)");
        if (isIncomplete)
            m_incomplete << QString(feature).remove(figures);
        return text;
    }

    void readStoredFigures(StatBlockText& creature)
    {
        creature.maxHitPoints = m_figures.amount(cellAt(m_system, "attributes.hp.max"));
        creature.armorClass = m_figures.amount(cellAt(m_system, "attributes.ac.value"));
        creature.armorNote = m_system["attributes.ac.details"].text();
        if (!creature.maxHitPoints && m_system["attributes.hp.max"].isBlank())
            m_figures.omit(
                {}, translate("Bestiary", "Foundry works out this actor’s figures from what is not in the file."));

        // A modifier that cannot be read leaves its score blank.
        m_figures.readAbilities(creature, shortAbilityKeys, [&](const std::string& key) {
            const auto modifier = m_figures.modifier(cellAt(m_system, "abilities." + key + ".mod"));
            return FileValue{{}, modifier ? QString::number(scoreOfModifier(*modifier)) : QString()};
        });
        creature.initiativeModifier.reset();

        QStringList saves;
        for (const char* key : {"fortitude", "reflex", "will"}) {
            if (const Node save = m_system["saves"][key]; !save["value"].isBlank())
                saves << joinFilled({capitalised(key), withSign(save["value"].number()), save["saveDetail"].text()},
                                    " ");
        }
        creature.savingThrows = joinFilled(saves << m_system["attributes.allSaves.value"].text());

        QJsonObject skills = creature.isPlayerCharacter ? QJsonObject() : m_system["skills"].json().toObject();
        for (const FoundryItem& item : std::as_const(m_items)) {
            if (item.type == "lore")
                skills[item.name.toLower()] = item.system["mod.value"].number();
        }
        if (const auto perception = m_figures.modifier(cellAt(
                m_system, m_system["perception.mod"].exists() ? "perception.mod" : "attributes.perception.value")))
            skills["perception"] = *perception;
        if (const Node stealth = m_system["attributes.stealth.value"]; !stealth.isBlank())
            skills["stealth"] = stealth.number();
        creature.skills = skillsOf(Node(skills));

        const Node statistic = m_system["initiative.statistic"].orElse(m_system["attributes.initiative.ability"]);
        const QString usual = m_actor["type"].keyword() == "hazard" ? "stealth" : "perception";
        if (const Node skill(skills.value(statistic.isBlank() ? usual : statistic.text())); !skill.isBlank())
            creature.initiativeModifier = skill["base"].orElse(skill).number();
    }

    void readSpeedsAndSenses(StatBlockText& creature) const
    {
        const Node speed = m_system["attributes.speed"];
        QJsonObject speeds{{"walk", speed["value"].json()}};
        for (const Node& other : speed["otherSpeeds"].items())
            speeds[other["type"].text()] = other["value"].json();
        creature.speed = joinFilled({measuresOf(Node(speeds)), speed["details"].text()}, "; ");

        QStringList senses;
        for (const Node& sense : m_system["perception.senses"].items()) {
            senses << joinFilled({wordsOfSlug(sense["type"].text()),
                                  sense["acuity"].isBlank() ? QString() : u'(' + sense["acuity"].text() + u')',
                                  sense["range"].isTrue() ? sense["range"].text() + " ft." : QString()},
                                 " ");
        }
        creature.senses =
            joinFilled(senses << m_system["traits.senses.value"].text() << m_system["perception.details"].text());
        creature.size = m_system["traits.size.value"].text();
        creature.type = m_system["traits.value"].orElse(m_system["traits.traits.value"]).texts().join(", ");
    }

    void readWords(StatBlockText& creature) const
    {
        const Node spoken = m_system["details.languages"].orElse(m_system["traits.languages"]);
        QStringList languages = listedWords(creature.languages) + spoken["value"].texts();
        languages.removeDuplicates();
        for (QString& language : languages)
            language = capitalised(language);
        creature.languages =
            joinFilled({languages.join(", "), spoken["details"].orElse(spoken["custom"]).text()}, "; ");

        creature.size = sizeCalled(creature.size);
        creature.alignment = m_system["details.alignment.value"].text();
        creature.source = m_system["details.publication.title"].orElse(m_system["details.source.value"]).text();

        // What a monster carries is its treasure.
        static const QStringList carried{"weapon",     "armor",    "shield",   "equipment",
                                         "consumable", "treasure", "backpack", "ammo"};
        QStringList things;
        for (const FoundryItem& item : m_items) {
            const int count = item.system["quantity"].number();
            if (!creature.isPlayerCharacter && carried.contains(item.type))
                things << item.name + (count > 1 ? QString(" (%1)").arg(count) : QString());
        }
        creature.treasure = things.join(", ");
    }

    /// Such as "fire 5" or "physical 10 (except adamantine)".
    QStringList flatAmounts(const QList<Node>& entries) const
    {
        QStringList phrases;
        for (const Node& entry : entries) {
            QStringList exceptions;
            for (const Node& exception : entry["exceptions"].items())
                exceptions << (exception.isObject()
                                   ? "against " + wordsOfSlug(exception["label"].text().section(u'.', -1))
                                   : wordsOfSlug(exception.text()));
            const QString doubled = wordsOfSlug(entry["doubleVs"].texts().join(" or "));
            const QString remark = joinFilled({exceptions.isEmpty() ? QString() : "except " + exceptions.join(" or "),
                                               doubled.isEmpty() ? doubled : "double against " + doubled},
                                              "; ")
                                       .left(200);
            const int amount = evaluate(entry["value"].text(), m_variables).value_or(0);
            for (const QString& type : entry["type"].orElse(entry).texts().mid(0, mostListed)) {
                if (!type.contains(u'{') && type != "custom")
                    phrases << joinFilled({wordsOfSlug(type), amount > 0 ? QString::number(amount) : QString(),
                                           remark.isEmpty() ? remark : u'(' + remark + u')'},
                                          " ");
            }
        }
        phrases.removeDuplicates();
        return phrases;
    }

    void readDefences(StatBlockText& creature) const
    {
        QHash<QString, QList<Node>> lists{
            {"Weakness", m_system["attributes.weaknesses"].orElse(m_system["traits.dv"]).items()},
            {"Resistance", m_system["attributes.resistances"].orElse(m_system["traits.dr"]).items()},
            {"Immunity", m_system["attributes.immunities"].orElse(m_system["traits.di.value"]).items()}};
        for (const FoundryItem& item : m_items) {
            for (const Node& rule : item.type == "effect" ? QList<Node>() : steadyRulesOf(item)) {
                if (lists.contains(rule["key"].text()) && rule["mode"].text() != "remove")
                    lists[rule["key"].text()] << rule;
            }
        }

        creature.vulnerabilities = flatAmounts(lists["Weakness"]);
        creature.resistances = flatAmounts(lists["Resistance"]);
        creature.immunities = flatAmounts(lists["Immunity"]);
        const Node stored = m_system["attributes.hardness"];
        if (const int hardness = stored["value"].orElse(stored).number(); hardness > 0)
            creature.resistances << QString("all damage %1").arg(hardness);
    }

    FeatureText strikeOf(const FoundryItem& item)
    {
        PathfinderStrike strike{item.name, item.system["bonus.value"].number(), item.system["traits.value"].texts(),
                                item.system["range.increment"].orElse(item.system["range.max"]).number()};
        for (const Node& roll : valuesIn(item.system["damageRolls"]))
            strike.damage << joinFilled({roll["damage"].text(),
                                         roll["category"].text() == "persistent" ? "persistent" : "",
                                         roll["damageType"].text()},
                                        " ");
        for (const QString& slug : item.system["attackEffects.value"].texts().mid(0, mostListed))
            strike.effects << m_namesBySlug.value(slug, inTitleCase(wordsOfSlug(slug)));

        FeatureText feature = featureOfStrike(strike);
        feature.text = joinFilled({feature.text, wordsOf(item.system["description.value"], item.name)}, "\n");
        return feature;
    }

    FeatureText abilityOf(const FoundryItem& item)
    {
        static const QHash<QString, FeatureKind> kinds{
            {"action", FeatureKind::Action}, {"free", FeatureKind::Action}, {"reaction", FeatureKind::Reaction}};
        const QString type = item.system["actionType.value"].keyword();
        const int actions = type == "action" ? item.system["actions.value"].number() : 0;
        const QString traits = wordsOfSlug(item.system["traits.value"].texts().join(", "));
        const QString cost = type == "free" ? "Free action."
                             : actions > 1  ? QString("%1 actions.").arg(actions)
                                            : QString();

        const int times = item.system["frequency.max"].number();
        const QString period = item.system["frequency.per"].text();
        const QString limit = period == "day"                         ? dailyLimit(times)
                              : period == "round" || period == "turn" ? QString("%1/Turn").arg(times)
                                                                      : QString();

        const QString text = joinFilled({cost, wordsOf(item.system["description.value"], item.name)}, " ");
        return {kinds.value(type, FeatureKind::Trait), withLimit(item.name, limit),
                joinFilled({text, traits.isEmpty() ? traits : "Traits: " + traits}, "\n")};
    }

    void readItems(StatBlockText& creature)
    {

        int entries = 0;
        QStringList loose;
        for (const FoundryItem& item : std::as_const(m_items)) {
            if (item.type == "melee") {
                creature.features << strikeOf(item);
            } else if (item.type == "action" || item.type == "feat") {
                creature.features << abilityOf(item);
            } else if (item.type == "spellcastingentry" && !creature.isPlayerCharacter && ++entries <= mostListed) {
                const int attack = item.system["spelldc.value"].number();
                creature.features << featureOfSpellEntry(
                    item, m_items,
                    {.difficulty = std::max(0, item.system["spelldc.dc"].number()),
                     .attackBonus = attack > 0 ? std::optional(attack) : std::nullopt},
                    m_figures);
            } else if (item.type == "spell" && !item.id.isEmpty() && item.system["location.value"].isBlank()) {
                loose << item.name;
            }
        }
        if (!loose.isEmpty())
            creature.features.append({FeatureKind::Trait, "Rituals", loose.join(", ")});
    }

    void readHazard(StatBlockText& creature)
    {
        for (const char* part : {"description", "disable", "routine", "reset"}) {
            const QString name = capitalised(part);
            if (const QString text =
                    m_actor["type"].keyword() == "hazard" ? wordsOf(m_system["details"][part], name) : QString();
                !text.isEmpty())
                creature.features.append({name == "Routine" ? FeatureKind::Action : FeatureKind::Trait, name, text});
        }
    }

    Node m_actor;
    Node m_system;
    QList<FoundryItem> m_items;
    QHash<QString, QString> m_namesBySlug;
    Variables m_variables;
    FigureReader m_figures;
    QStringList m_incomplete;
};

Result<ReadCreature> readFoundryPathfinder(const Node& actor)
{
    // Its name would often be that of a spell of D&D.
    if (actor["type"].keyword() == "spell")
        return fail(translate("Bestiary", "This is a spell of Pathfinder, whose texts Kostka does not keep."));
    return PathfinderActor(actor).read();
}

bool isFoundryPathfinder(const Node& actor)
{
    const Node system = systemOf(actor);
    if (actor["type"].keyword() == "spell")
        return system["level.value"].exists();

    const bool hasLevelButNoScores = system["details.level.value"].exists() && !system["abilities.dex.value"].exists();
    return system["attributes.hp"].exists() && (hasLevelButNoScores || system["saves.fortitude"].exists());
}

} // namespace

const CreatureRecordFormat foundryPathfinderRecord{isFoundryPathfinder, readFoundryPathfinder};

} // namespace kostka::combat
