#include "editors/dungeon/script/NamedThings.h"

#include "editors/common/widgets/Retranslation.h"
#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/forms/KindPages.h"
#include "editors/dungeon/forms/choices/Outlines.h"
#include "libgame/dungeon/edit/library/Naming.h"
#include "libgame/dungeon/wording/Phrases.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace kostka::dungeon {
namespace {

Text titleOfFlag(const Adventure& adventure, int number)
{
    const QString name = adventure.flagName(number);
    return name.isEmpty() ? translate("DungeonTab", "Flag %1").arg(number) : Text::verbatim(name);
}

std::vector<ListedValue> listNamedFlags(const Adventure& adventure)
{
    std::vector<ListedValue> listed;
    for (const NamedFlag& flag : adventure.flagNames)
        listed.push_back({flag.number, titleOfFlag(adventure, flag.number)});
    return listed;
}

QWidget* columnOfEditors(QWidget* chooser, QWidget* words)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(chooser);
    layout->addWidget(words);
    column->setFocusProxy(chooser);
    return column;
}

class FlagsPage : public KindPage
{
public:
    explicit FlagsPage(EditingContext& editing)
        : KindPage(editing, "named-flags", descriptionOf<NamedFlag>().fields())
    {}

protected:
    std::vector<ListedValue> entries() const override { return listNamedFlags(editing().adventure()); }
    QJsonObject valuesOfKind(int id) const override { return descriptionOf<NamedFlag>().values(flag(id)); }
    std::optional<Subject> subjectOf(int id) const override { return GameFlag(id); }

    Result<> removeKind(Adventure& adventure, int id) const override
    {
        nameFlag(adventure, id, {});
        return {};
    }

    // It stays in the list while its name is empty.
    Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const override
    {
        return change.appliedTo(flag(id)).map([&](const NamedFlag& changed) {
            *std::ranges::find(adventure.flagNames, id, &NamedFlag::number) = changed;
        });
    }

    Result<> addKind(Adventure& adventure, std::optional<int> /*original*/) const override
    {
        return addFlag(adventure, {}).map([](int /*number*/) {});
    }

private:
    NamedFlag flag(int id) const { return {id, editing().adventure().flagName(id)}; }
};

class CompanionsPage : public KindPage
{
public:
    explicit CompanionsPage(EditingContext& editing)
        : KindPage(editing, "companions", descriptionOf<HeroKind>().fields(), heroOutline())
    {}

protected:
    QJsonObject valuesOfKind(int id) const override { return descriptionOf<HeroKind>().values(companion(id)); }
    std::optional<Subject> subjectOf(int /*id*/) const override { return std::nullopt; }

    std::vector<ListedValue> entries() const override
    {
        std::vector<ListedValue> listed;
        for (const HeroKind& hero : editing().adventure().companions)
            listed.push_back({int(listed.size()), editing().adventure().shown(hero.name)});
        return listed;
    }

    Result<> removeKind(Adventure& adventure, int id) const override
    {
        adventure.companions.removeAt(id);
        return {};
    }

    Result<> changeKind(Adventure& adventure, int id, const FieldChange& change) const override
    {
        return change.appliedTo(companion(id)).map([&](const HeroKind& changed) {
            adventure.companions[id] = changed;
        });
    }

    Result<> addKind(Adventure& adventure, std::optional<int> original) const override
    {
        HeroKind hero = original ? companion(*original) : defaultParty().first();
        hero.name = translate("DungeonTab", "Companion %1").arg(adventure.companions.size() + 1).toString();
        adventure.companions.append(hero);
        return {};
    }

private:
    const HeroKind& companion(int id) const { return editing().adventure().companions.at(id); }
};

} // namespace

Page* makeFlagsPage(EditingContext& editing)
{
    return new FlagsPage(editing);
}

Page* makeCompanionsPage(EditingContext& editing)
{
    return new CompanionsPage(editing);
}

FieldEditor makeGameFlagEditor(EditingContext& editing, const OnEdit& onEdit)
{
    const auto entries = [&editing] {
        std::vector<ListedValue> listed = listNamedFlags(editing.adventure());
        for (int number = 0; number < op::gameFlagCount; ++number) {
            if (std::ranges::count(editing.adventure().flagNames, number, &NamedFlag::number) == 0)
                listed.push_back({number, titleOfFlag(editing.adventure(), number)});
        }
        return listed;
    };
    const FieldEditor list = makeListEditor(entries, onEdit);
    list.widget->setObjectName("number");

    const auto shown = std::make_shared<int>();
    auto* name = new QLineEdit;
    name->setObjectName("name");
    keepTranslated(name, [name] {
        name->setPlaceholderText(translate("DungeonTab", "Give the flag a name").toString());
        name->setAccessibleName(name->placeholderText());
    });
    QObject::connect(name, &QLineEdit::textEdited, name, [&editing, shown](const QString& typed) {
        editing.editAdventure(
            editing.fieldStep(translate("DungeonTab", "naming of a flag"), QString("flag %1").arg(*shown)),
            [&](Adventure& adventure) { nameFlag(adventure, *shown, typed); });
    });

    return {columnOfEditors(list.widget, name), [&editing, list, name, shown](const QJsonValue& number) {
                *shown = number.toInt();
                list.show(number);
                if (const QString stored = editing.adventure().flagName(*shown); name->text() != stored)
                    name->setText(stored);
            }};
}

FieldEditor makeGameTextEditor(EditingContext& editing, const OnEdit& onEdit)
{
    const auto entries = [&editing] {
        std::vector<ListedValue> listed{{0, translate("DungeonTab", "Not chosen", "message")}};
        for (const MapText& text : editing.adventure().texts)
            listed.push_back({text.id.value, phrase::quoted(editing.adventure().shown(text.words))});
        listed.push_back({QString(), translate("DungeonTab", "A new message")});
        return listed;
    };
    const FieldEditor list = makeListEditor(entries, [&editing, onEdit](QJsonValue number) {
        if (number.isString()) {
            editing.editAdventure({translate("DungeonTab", "change of message")},
                                  [&](Adventure& adventure) { number = addGameText(adventure, {}).value; });
        }
        onEdit(number);
    });
    list.widget->setObjectName("list");

    const auto shown = std::make_shared<TextId>();
    const FieldEditor prose = makeProseEditor([&editing, shown](const QJsonValue& words) {
        editing.editAdventure(
            editing.fieldStep(translate("DungeonTab", "change of message"), QString("game text %1").arg(shown->value)),
            [&](Adventure& adventure) { setGameText(adventure, *shown, words.toString()); });
    });
    prose.widget->setObjectName("words");
    setSpokenName(prose.widget, translate("Dungeon", "Message"));

    return {columnOfEditors(list.widget, prose.widget), [&editing, list, prose, shown](const QJsonValue& number) {
                *shown = TextId(number.toInt());
                list.show(number);
                prose.widget->setEnabled(shown->value > 0);
                prose.show(editing.adventure().text(*shown));
            }};
}

} // namespace kostka::dungeon
