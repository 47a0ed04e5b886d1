#include "libgame/combat/bestiary/import/fivetools/FiveToolsMods.h"

#include "libgame/combat/bestiary/import/FigureReader.h"
#include "libgame/combat/bestiary/import/Proficiency.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsText.h"
#include "libgame/combat/bestiary/import/fivetools/FiveToolsWords.h"
#include "libgame/combat/creature/SentenceWriter.h"
#include "libgame/combat/creature/reading/Lines.h"

#include <QJsonArray>

namespace kostka::combat {

namespace {

using JsonEdit = std::function<QJsonValue(const QJsonValue&)>;

/// Null and undefined remove the value.
QJsonValue editedAt(const QJsonValue& json, const QStringList& path, const JsonEdit& edit)
{
    if (path.isEmpty())
        return edit(json);
    if (QJsonArray list = json.toArray(); path.first().toInt() >= 0 && path.first().toInt() < list.size()) {
        list[path.first().toInt()] = editedAt(list.at(path.first().toInt()), path.mid(1), edit);
        return list;
    }
    QJsonObject object = json.toObject();
    const QJsonValue value = editedAt(object.value(path.first()), path.mid(1), edit);
    object.insert(path.first(), value.isNull() ? QJsonValue(QJsonValue::Undefined) : value);
    return object;
}

QJsonArray arrayOfNodes(const QList<Node>& nodes)
{
    QJsonArray array;
    for (const Node& node : nodes)
        array.append(node.json());
    return array;
}

/// A stand-in spells tags and limits of use in its own way, so those do not count.
QString comparableName(const Node& item)
{
    return readUsage(FeatureKind::LegendaryAction, withoutTags(item["name"].orElse(item).text())).name.toLower();
}

class ModApplier
{
public:
    ModApplier(FiveToolsRecord& record, qint64& room)
        : m_record(record)
        , m_room(room)
    {}

    /// `property` is empty for a change to the whole record.
    void apply(const QString& property, const Node& mod)
    {
        constexpr qsizetype longestPath = 8;
        const QString mode = mod["mode"].orElse(mod).text();
        QStringList path = property.split(u'.', Qt::SkipEmptyParts);
        if (mode == "setProp" || mode == "prefixSuffixStringProp" || mode == "calculateProp")
            path += mod["prop"].text().split(u'.', Qt::SkipEmptyParts);
        if (path.isEmpty())
            path << propertyOfMode(mode);

        m_field = path.value(0);
        m_room -= weightOf(m_record.json.value(m_field)) + weightOf(mod.json());
        if (m_room < 0)
            return;
        const JsonEdit edit = [&](const QJsonValue& value) { return changed(Node(value), mode, mod); };
        m_record.json = editedAt(m_record.json, path.mid(0, longestPath), edit).toObject();
    }

private:
    static QString propertyOfMode(const QString& mode)
    {
        for (const auto& [ending, property] : {std::pair{"Senses", "senses"},
                                               {"Saves", "save"},
                                               {"Skills", "skill"},
                                               {"Spells", "spellcasting"},
                                               {"Size", "size"}}) {
            if (mode.endsWith(ending))
                return property;
        }
        return "_mod";
    }

    void omit(const Text& cause) { m_record.omissions << Error{.cause = cause, .field = m_field}; }

    QJsonValue changed(const Node& value, const QString& mode, const Node& mod)
    {
        if (mode == "remove" || mode == "setProp")
            return mod["value"].json();
        if (mode == "appendStr")
            return value.isBlank() ? mod["str"].text()
                                   : value.text() + mod["joiner"].json().toString() + mod["str"].json().toString();
        if (mode == "prefixSuffixStringProp" && value.json().isString())
            return mod["prefix"].json().toString() + value.text() + mod["suffix"].json().toString();
        if (mode == "calculateProp")
            return figureOfFormula(mod["formula"].text(), Node(m_record.json));
        if (mode == "replaceTxt" || mode == "replaceName" || mode == "scalarAddHit" || mode == "scalarAddDc")
            return withWordsChanged(value.json(), mod, m_room);
        if (mode == "scalarAddProp" || mode == "scalarMultProp")
            return withFiguresScaled(value, mod, mode == "scalarAddProp");
        if (mode.endsWith("Arr"))
            return arrayOfNodes(changedList(value.items(), mode, mod));
        if (mode == "addSenses")
            return withSenses(value, mod["senses"]);
        if (mode == "addSaves" || mode == "addAllSaves" || mode == "addSkills" || mode == "addAllSkills")
            return withProficiencies(value, mod, mode.endsWith("Saves"));
        if (mode == "addSpells" || mode == "replaceSpells" || mode == "removeSpells")
            return withSpellsChanged(value, mode, mod);
        if (mode == "maxSize")
            return withLargestSize(value, mod["max"].text());
        if (mode != "scalarMultXp" && mode != "prefixSuffixStringProp")
            omit(translate("Bestiary", "The change “%1” is not known, and was not made.").arg(mode));
        return value.json();
    }

    /// -1 if there is none. `wanted` is a name, a pattern or an index.
    qsizetype placeOf(const QList<Node>& list, const Node& wanted)
    {
        if (wanted["index"].exists())
            return wanted["index"].number() < list.size() ? std::max(-1, wanted["index"].number()) : -1;

        const auto find = [&](const auto& fits) {
            m_room -= list.size();
            const auto found = m_room < 0 ? list.end() : std::ranges::find_if(list, fits);
            return found == list.end() ? -1 : found - list.begin();
        };
        if (wanted["regex"].exists()) {
            const QRegularExpression pattern = patternOfMod(wanted["regex"], wanted["flags"]);
            return find([&](const Node& item) {
                return pattern.isValid() && item["name"].orElse(item).text().contains(pattern);
            });
        }
        const qsizetype exact =
            find([&](const Node& item) { return item["name"].orElse(item).json() == wanted.json(); });
        const QString name = comparableName(wanted);
        return exact >= 0 || name.isEmpty() ? exact
                                            : find([&](const Node& item) { return comparableName(item) == name; });
    }

    qsizetype neededPlaceOf(const QList<Node>& list, const Node& wanted)
    {
        const qsizetype place = placeOf(list, wanted);
        if (place < 0 && !list.isEmpty())
            omit(translate("Bestiary", "The copy changes “%1”, which the original does not have.")
                     .arg(withoutTags(wanted["regex"].orElse(wanted["index"]).orElse(wanted).text())));
        return place;
    }

    QList<Node> changedList(QList<Node> list, const QString& mode, const Node& mod)
    {
        const QList<Node> items = mod["items"].items();
        const auto spliced = [&](qsizetype at, qsizetype removed) {
            return at < 0 || at > list.size() ? list + items : list.first(at) + items + list.sliced(at + removed);
        };
        if (mode == "prependArr" || mode == "insertArr")
            return spliced(mod["index"].number(), 0);
        if (mode == "replaceArr")
            return spliced(neededPlaceOf(list, mod["replace"]), 1);
        if (mode == "replaceOrAppendArr")
            return spliced(placeOf(list, mod["replace"]), 1);

        if (mode == "removeArr") {
            for (const Node& unwanted : mod["names"].items() + items) {
                if (const qsizetype at = placeOf(list, unwanted); at >= 0)
                    list.removeAt(at);
            }
        } else if (mode == "renameArr") {
            for (const Node& rename : mod["renames"].items()) {
                if (const qsizetype at = neededPlaceOf(list, rename["rename"]); at >= 0)
                    list[at] = Node(editedAt(list[at].json(), {"name"}, [&](auto&) { return rename["with"].json(); }));
            }
        } else {
            for (const Node& item : items) {
                if (mode != "appendIfNotExistsArr" || placeOf(list, item) < 0)
                    list << item;
            }
        }
        return list;
    }

    static QJsonValue withFiguresScaled(const Node& figures, const Node& mod, bool adds)
    {
        QJsonObject object = figures.json().toObject();
        for (const auto& [key, figure] : figures.members()) {
            if (mod["prop"].text() != "*" && mod["prop"].text() != key)
                continue;
            const double scaled = adds ? figure.real() + mod["scalar"].real() : figure.real() * mod["scalar"].real();
            const int whole = Node(std::floor(scaled)).number();
            object[key] = figure.json().isString() ? QJsonValue(withSign(whole)) : QJsonValue(whole);
        }
        return figures.isObject() ? object : figures.json();
    }

    QJsonValue withSenses(const Node& known, const Node& added)
    {
        QStringList senses = known.texts();
        for (const Node& sense : added.items()) {
            if ((m_room -= senses.size()) < 0)
                break;
            const QString type = sense["type"].text();
            const QString phrase = QString("%1 %2 ft.").arg(type, sense["range"].text());
            const auto same = std::ranges::find_if(
                senses, [&](const QString& each) { return each.startsWith(type, Qt::CaseInsensitive); });
            if (same == senses.end())
                senses << phrase;
            else if (same->section(u' ', 1, 1).toInt() < sense["range"].number())
                *same = phrase;
        }
        return QJsonArray::fromStringList(senses);
    }

    /// The mod says how many times the proficiency bonus counts: for each that it names, or for all.
    QJsonValue withProficiencies(const Node& known, const Node& mod, bool areSaves) const
    {
        const Node monster(m_record.json);
        const Node times = mod[areSaves ? "saves" : "skills"];
        QMap<QString, Ability> abilities = areSaves ? QMap<QString, Ability>() : abilitiesBySkill();
        for (size_t i = 0; areSaves && i < shortAbilityKeys.size(); ++i)
            abilities[shortAbilityKeys[i]] = Ability(i);

        QJsonObject bonuses = known.json().toObject();
        for (const auto& [name, ability] : std::as_const(abilities).asKeyValueRange()) {
            const int factor = (times.isObject() ? Node(times.json()[name]) : times).number();
            const int bonus = abilityModifier(monster[shortAbilityKeys[size_t(ability)]].number()) +
                              factor * proficiencyBonusOf(monster);
            if (factor > 0 && (!bonuses.contains(name) || Node(bonuses.value(name)).number() < bonus))
                bonuses[name] = withSign(bonus);
        }
        return bonuses;
    }

    static QJsonValue withLargestSize(const Node& sizes, const QString& largest)
    {
        const QString order = "FDTSMLHGC";
        QStringList kept = sizes.texts();
        kept.removeIf([&](const QString& size) { return order.indexOf(size) > order.indexOf(largest); });
        return QJsonArray::fromStringList(kept.isEmpty() ? QStringList(largest) : kept);
    }

    QJsonValue changedSpellList(const Node& known, const QString& mode, const Node& change)
    {
        QList<Node> spells = known.items();
        for (const Node& each : change.items()) {
            if (mode == "addSpells")
                spells << each;
            else if (mode == "replaceSpells")
                spells =
                    changedList(spells, "replaceArr",
                                Node(QJsonObject{{"replace", each["replace"].json()}, {"items", each["with"].json()}}));
            else if (const qsizetype at = placeOf(spells, each); at >= 0)
                spells.removeAt(at);
        }
        return arrayOfNodes(spells);
    }

    /// The mod has the shape of a spellcasting trait: lists such as "will", and groups of lists such as "daily".
    QJsonValue withSpellsChanged(const Node& traits, const QString& mode, const Node& mod)
    {
        const qsizetype place = std::max<qsizetype>(0, mod["name"].exists() ? placeOf(traits.items(), mod["name"]) : 0);
        QJsonValue all =
            traits.items().isEmpty() ? QJsonArray{QJsonObject{{"name", "Spellcasting"}}} : arrayOfNodes(traits.items());
        const auto edit = [&](const QStringList& path, const JsonEdit& change) {
            if ((m_room -= weightOf(all)) >= 0)
                all = editedAt(all, QStringList(QString::number(place)) + path, change);
        };
        const auto editList = [&](const QStringList& path, const Node& change) {
            edit(path, [&](const QJsonValue& known) { return changedSpellList(Node(known), mode, change); });
        };

        for (const auto& [group, lists] : mod.members()) {
            if (lists.json().isArray())
                editList({group}, lists);
            for (const auto& [key, list] : lists.members()) {
                editList(group == "spells" ? QStringList{group, key, "spells"} : QStringList{group, key},
                         list.isObject() ? list["spells"] : list);
                if (const Node count = list["slots"]; count.exists())
                    edit({group, key, "slots"}, [&](auto&) { return count.json(); });
            }
        }
        return all;
    }

    FiveToolsRecord& m_record;
    qint64& m_room;
    QString m_field;
};

} // namespace

void applyMods(FiveToolsRecord& record, const Node& mods, qint64& room)
{
    static const QStringList withEntries{"action", "bonus", "reaction", "trait", "legendary", "mythic", "spellcasting"};

    // Changes to the whole record come after those to one property, and changes to all texts come last.
    auto ordered = Node(withVariablesFilled(mods.json(), Node(record.json), room)).members();
    std::ranges::stable_sort(ordered, {}, [](const auto& each) { return QStringList{"_", "*"}.indexOf(each.first); });

    ModApplier applier(record, room);
    for (const auto& [property, changes] : std::as_const(ordered)) {
        for (const Node& mod : changes.items()) {
            if (property != "*" || mod["mode"].text() == "setProp") {
                applier.apply(property == "_" || property == "*" ? QString() : property, mod);
                continue;
            }
            for (const QString& each : withEntries) {
                if (record.json.contains(each))
                    applier.apply(each, mod);
            }
        }
    }
}

qint64 weightOf(const QJsonValue& json)
{
    constexpr qint64 perValue = 8;
    qint64 weight = perValue + json.toString().size();
    const QJsonArray list = json.toArray();
    for (const QJsonValue item : list)
        weight += weightOf(item);
    const QJsonObject object = json.toObject();
    for (const QJsonValue member : object)
        weight += weightOf(member);
    return weight;
}

int proficiencyBonusOf(const Node& monster)
{
    return proficiencyBonusAt(Challenge::parse(monster["cr.cr"].orElse(monster["cr"]).text()).value_or(Challenge()));
}

} // namespace kostka::combat
