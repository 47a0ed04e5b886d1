#include "libgame/combat/bestiary/import/Formats.h"
#include "libgame/combat/bestiary/import/Measures.h"
#include "libgame/combat/bestiary/import/Wording.h"
#include "libgame/combat/bestiary/import/pathfinder/PathfinderRecords.h"
#include "libgame/combat/bestiary/import/text/PathfinderLines.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QRegularExpression>

namespace kostka::combat {

namespace {

/// Remembers the keys that were asked for, so that the others can be named as left out.
class Pathfinder1FieldReader
{
public:
    Pathfinder1FieldReader(Node record, FigureReader figures)
        : m_record(std::move(record))
        , m_figures(std::move(figures))
    {}

    Result<ReadCreature> read() &&
    {
        // Lore, the program's own bookkeeping, and figures that repeat a line.
        m_known =
            QString("XP Monster_XP Description Description_Visual DescHTML FullText Group LinkText id IsTemplate "
                    "CharacterFlag CompanionFlag CompanionFamiliarLink Fly Climb Burrow Swim Land AgeCategory "
                    "DontUseRacialHD UniqueMonster Variant VariantParent AlternateNameForm MonsterSource Mythic MT "
                    "Gender sources layout image columns forcecolumns")
                .split(u' ');
        m_creature.name = text({"name"});
        m_creature.size = text({"size"});
        m_creature.type = joinFilled({text({"type"}), text({"subtype"})}, " ");
        m_creature.alignment = text({"alignment"});
        m_creature.speed = joinFilled({text({"speed"}), text({"speed_mod", "speed_other"})}, "; ");
        m_creature.skills = text({"skills"});
        m_creature.languages = text({"languages"});
        m_creature.source = text({"source"});
        m_creature.isPlayerCharacter = field({"player"}).isTrue();
        const QString perception = text({"perception"});
        m_creature.senses =
            joinFilled({text({"senses"}), perception.isEmpty() ? "" : "Perception " + perception}, "; ");
        readFigures();
        readDefences();
        readFeatures();
        readEcology();
        m_figures.omitUnknown(m_record, m_known);
        return m_figures.finish(std::move(m_creature));
    }

private:
    using Keys = std::initializer_list<const char*>;

    Node field(Keys keys)
    {
        Node found;
        for (const char* key : keys) {
            m_known << key;
            found = found.orElse(m_record[key]);
        }
        return found;
    }

    /// A list is joined, and a named item gives its words.
    QString text(Keys keys, const QString& separator = ", ")
    {
        QStringList parts;
        for (const Node& item : field(keys).items())
            parts << item["desc"].orElse(item).text().simplified();
        return joinFilled(parts, separator);
    }

    void addTrait(const QString& name, const QString& words)
    {
        if (!isBlankCell(words))
            m_creature.features.append({FeatureKind::Trait, name, words});
    }

    void readFigures()
    {
        static const QRegularExpression score(R"((?:^|[,;] ?)(?:Str|Dex|Con|Int|Wis|Cha) ?)");
        static const QRegularExpression missing(R"(^(?:[-–—]|none|$))", QRegularExpression::CaseInsensitiveOption);

        const QString armor = text({"ac"});
        m_creature.armorClass = m_figures.amount({"AC", armor});
        m_creature.armorNote = joinFilled({armor.section(u',', 1).trimmed(), text({"ac_mods"})}, " ");
        m_creature.maxHitPoints = m_figures.hitPoints({"HP", text({"hp"})});
        m_creature.hitDice = text({"hd"});
        m_creature.challenge = m_figures.challenge({"CR", text({"cr", "monster_cr"})});

        // Combat Manager misspells its key. A score that the creature lacks gives no modifier, as 10 does.
        const Node scores = field({"AbilitiyScores", "AbilityScores", "pf1e_stats"});
        QStringList cells = scores.text().simplified().split(score).mid(1);
        for (const Node& each : scores.json().isArray() ? scores.items() : QList<Node>())
            cells << each.text();
        QStringList lacking;
        size_t next = 0;
        m_figures.readAbilities(m_creature, shortAbilityKeys, [&](const char* key) {
            const bool isGiven = next < size_t(cells.size());
            const QString cell = cells.value(qsizetype(next++)).remove(u'*');
            if (!isGiven || !cell.contains(missing))
                return FileValue{key, cell};
            lacking << capitalised(longAbilityKeys[next - 1]);
            return FileValue{key, "10"};
        });
        addTrait("No Score In", lacking.join(", "));

        // A mythic creature's has an M, and may be followed by that of its second turn.
        if (const auto initiative =
                m_figures.modifier({"Init", text({"init", "ini"}).remove(u'M').section(u'/', 0, 0)}))
            m_creature.initiativeModifier = initiative;
    }

    void readDefences()
    {
        static const QRegularExpression vulnerable("^vulnerab(?:le|ility) to ",
                                                   QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression conjunction(",? and ");

        // An edit in Combat Manager changes the three numbers, and leaves the line.
        QStringList saves;
        for (const char* key : {"Fort", "Ref", "Will"}) {
            if (const auto bonus = m_figures.modifier({key, text({key})}))
                saves << key + (u' ' + withSign(*bonus));
        }
        const QString line = text({"saves"});
        const QString remark = text({"save_mods", "saves_other"});
        m_creature.savingThrows = joinFilled({saves.size() == 3 ? saves.join(", ") : line.section(u';', 0, 0),
                                              remark.isEmpty() ? line.section(u';', 1) : remark},
                                             "; ");

        m_creature.immunities = listedWords(text({"immune"}).replace(conjunction, ", "));
        m_creature.resistances = damageReductionPhrases(text({"dr"})) + listedWords(text({"resist"}));
        m_creature.vulnerabilities = listedWords(text({"vulnerability"}));
        QStringList weaknesses;
        for (const QString& weakness : listedWords(text({"weaknesses", "weak"})))
            (weakness.contains(vulnerable) ? m_creature.vulnerabilities : weaknesses)
                << QString(weakness).remove(vulnerable);
        addTrait("Weaknesses", weaknesses.join(", "));

        const QString healing = text({"hp_mods", "hp_extra"});
        const QList<FeatureText> features = healingInHitPoints(healing);
        m_creature.features << features;
        addTrait("Hit Points", listedWords(healing).size() > features.size() ? healing : QString());
    }

    /// The spells are a printed line, or a header with labelled lists.
    void readSpells(const char* key, const QString& title)
    {
        const Node spells = field({key});
        QStringList parts{spells["header"].orElse(spells).text()};
        for (const Node& list : spells.json().isArray() ? spells.items() : spells["values"].items())
            parts << joinFilled(
                {list["name"].orElse(list["label"]).text(), list["desc"].orElse(list["value"]).orElse(list).text()},
                "—");
        if (const QString line = joinFilled(parts, " "); !line.isEmpty())
            m_creature.features << pathfinder1Spells(title,
                                                     line.contains("(CL ") ? line.mid(line.indexOf("(CL ")) : line);
    }

    void readFeatures()
    {
        static const QRegularExpression nextAbility(R"((?<=[.)])\s+(?=\p{Lu}[^.():]{1,45} \((?:Ex|Su|Sp)\)))");
        static const QRegularExpression ability(R"(^(.{1,60}?) ?\((?:Ex|Su|Sp)\):? ?)");

        // The data was taken from books, where a line may break in "19-20".
        static const QRegularExpression brokenRange(R"((?<=\d-) (?=\d))");
        const auto attacks = [&](const char* key) { return text({key}, " or ").remove(brokenRange); };
        const QString reach = text({"reach"});
        m_creature.features << pathfinder1Attacks(attacks("melee"), attacks("ranged"), reach)
                            << pathfinder1SpecialAttacks(text({"special_attacks"}));
        for (const Node& each : field({"special_abilities"}).items()) {
            const QString words =
                each.isObject()
                    ? joinFilled({each["name"].text(), each["desc"].orElse(each["description"]).text()}, " ")
                    : each.text();
            for (const QString& piece : each.isObject() ? QStringList(words) : words.split(nextAbility)) {
                const auto typed = ability.match(piece);
                const QString name = each["name"].text();
                addTrait(typed.hasMatch() ? typed.captured(1)
                         : name.isEmpty() ? "Special Abilities"
                                          : name,
                         piece.mid(typed.hasMatch() ? typed.capturedEnd() : name.size()).trimmed());
            }
        }

        for (const auto& [key, title] : {std::pair{"spell_like_abilities", "Spell-Like Abilities"},
                                         {"spells_known", "Spells Known"},
                                         {"known_spells", "Spells Known"},
                                         {"spells_prepared", "Spells Prepared"},
                                         {"extracts_prepared", "Extracts Prepared"},
                                         {"psychic_magic", "Psychic Magic"}})
            readSpells(key, title);

        const auto labelled = [&](const char* label, Keys keys) {
            const QString words = text(keys);
            return isBlankCell(words) ? QString() : label + (u' ' + words);
        };
        addTrait("Combat Statistics", joinFilled({labelled("Base Atk", {"base_atk", "bab"}), labelled("CMB", {"cmb"}),
                                                  labelled("CMD", {"cmd"}), labelled("SR", {"sr"}),
                                                  labelled("Space", {"space"}), labelled("Reach", {"reach"})},
                                                 "; "));
        addTrait("Race and Class", joinFilled({text({"race"}), text({"class"}), text({"class_archetypes"}),
                                               text({"templates_applied"})}));
        addTrait("Special Qualities", text({"sq", "special_qualities"}));
        addTrait("Racial Modifiers", text({"racial_mods", "racial_modifiers"}));
        addTrait("Mythic Rank", field({"mr"}).isTrue() ? text({"mr"}) : QString());
        for (const char* key :
             {"aura", "defensive_abilities", "feats", "traits", "gear", "other_gear", "spell_domains", "bloodline",
              "mystery", "patron", "focused_school", "prohibited_schools", "offense_note", "before_combat",
              "during_combat", "morale", "tactics", "base_statistics", "note"})
            addTrait(inTitleCase(QString(key).replace(u'_', u' ')), text({key}));
    }

    void readEcology()
    {
        m_creature.habitat = text({"environment"});
        m_creature.treasure = text({"treasure"});
        QString organization = text({"organization"});
        for (const Node& line : field({"ecology"}).items()) {
            const QString name = line["name"].text();
            (name == "Environment" ? m_creature.habitat
             : name == "Treasure"  ? m_creature.treasure
                                   : organization) = line["desc"].text();
        }
        addTrait("Organization", organization);
    }

    Node m_record;
    FigureReader m_figures;
    StatBlockText m_creature;
    QStringList m_known;
};

bool hasPathfinder1Fields(const Node& record)
{
    return record["hp"].exists() && (record["cmd"].exists() || record["pf1e_stats"].exists());
}

} // namespace

Result<ReadCreature> readPathfinder1Fields(const Node& record, FigureReader figures)
{
    return Pathfinder1FieldReader(record, std::move(figures)).read();
}

const CreatureRecordFormat pathfinder1Record{hasPathfinder1Fields,
                                             [](const Node& record) { return readPathfinder1Fields(record); }};

} // namespace kostka::combat
