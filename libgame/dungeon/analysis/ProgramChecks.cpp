#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/Fixes.h"
#include "libgame/dungeon/analysis/Mentions.h"
#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/script/CommandEffects.h"

#include <map>

namespace kostka::dungeon::analysis {
namespace {

bool putsItemInReach(const Mention& mention)
{
    return mention.line == nullptr || hasAny<effect::GivesItem, effect::FiresItem>(effectsOf(*mention.line));
}

struct Keys
{
    QSet<int> numbers;
    bool someAreUnknown = false; ///< a placeholder may be any key
};

Keys keysToBeHad(const AdventureLookup& lookup)
{
    Keys keys;
    const auto add = [&](const ItemKind& kind) {
        keys.numbers.insert(kind.keyNumber);
        keys.someAreUnknown = keys.someAreUnknown || kind.isPlaceholder;
    };

    forEachMention(lookup, [&](const Mention& mention) {
        const auto* item = std::get_if<ItemId>(&mention.subject);
        const ItemKind* kind = item == nullptr ? nullptr : lookup.adventure().itemKind(*item);
        if (kind != nullptr && putsItemInReach(mention))
            add(*kind);
    });
    for (const HeroKind& hero : lookup.adventure().heroes + lookup.adventure().companions) {
        for (const ItemId item : hero.equipment) {
            if (const ItemKind* kind = lookup.adventure().itemKind(item))
                add(*kind);
        }
    }
    lookup.forEach<effect::GivesNewItems>([&](const Location& /*here*/, const effect::GivesNewItems& create) {
        std::ranges::for_each(create.kinds, add);
    });

    for (const Script& each : lookup.adventure().scripts) {
        if (const script::Compiled* compiled = lookup.scripts().find(each.kind, each.id)) {
            for (const auto& give : only<effect::GivesItem>(effectsOf(*compiled)))
                add(lookup.adventure().itemKinds[give.item.value]);
        }
    }
    return keys;
}

/// All the money in the adventure, with what all its items would fetch.
qint64 allMoneyIn(const AdventureLookup& lookup)
{
    const Adventure& adventure = lookup.adventure();
    qint64 money = 0;
    bool isEndless = std::ranges::any_of(offeringsIn(adventure),
                                         [&](const Offering& each) { return isProfitable(adventure, each); });
    forEachMention(lookup, [&](const Mention& mention) {
        if (const auto* item = std::get_if<ItemId>(&mention.subject); item != nullptr && putsItemInReach(mention))
            money += worthOf(adventure, *item);
        const auto* id = std::get_if<MonsterKindId>(&mention.subject);
        if (const MonsterKind* kind = id == nullptr ? nullptr : lookup.monsterKind(mention.map, *id)) {
            money += std::max(0, kind->money);
            isEndless = isEndless || kind->traits.testFlag(Trait::Revives);
        }
    });
    for (const HeroKind& hero : adventure.heroes + adventure.companions) {
        for (const ItemId item : hero.equipment)
            money += worthOf(adventure, item);
    }
    // What a line or a script gives, it may give again and again.
    const auto follow = [&](const GameEffects& effects) {
        const auto isValuable = [&](const auto& give) { return worthOf(adventure, give.item) > 0; };
        isEndless = isEndless || hasAny<effect::GivesMoney, effect::GivesNewItems>(effects) ||
                    std::ranges::any_of(only<effect::GivesItem>(effects), isValuable) ||
                    std::ranges::any_of(only<effect::FiresItem>(effects), isValuable);
    };
    for (const SideProgram& owner : lookup.programs())
        follow(effectsOf(*owner.program));
    for (const Script& each : adventure.scripts) {
        if (const script::Compiled* compiled = lookup.scripts().find(each.kind, each.id))
            follow(effectsOf(*compiled));
    }
    return isEndless ? endlessMoney : money;
}

/// By key number.
std::map<int, Offering> cheapestKeysIn(const Adventure& adventure)
{
    std::map<int, Offering> keys;
    for (const Offering& offering : offeringsIn(adventure)) {
        Offering& cheapest = keys.try_emplace(adventure.itemKind(offering.item)->keyNumber, offering).first->second;
        cheapest = offering.price < cheapest.price ? offering : cheapest;
    }
    keys.erase(0);
    return keys;
}

/// The code-lock lines for one code of one lock that have further lines to guard.
struct GuardedCode
{
    Location first;
    bool canEnd = false; ///< one of them enters the code's last character
};

} // namespace

void checkTriggers(const AdventureLookup& lookup, Problems& problems)
{
    lookup.forEachLine([&](const Location& here, const Line& line) {
        if (!line.triggers) {
            problems.push_back(
                fix::byUsualTrigger({Severity::Warning, "no-trigger", here,
                                     translate("Dungeon", "The line has no trigger, so it never runs.")}));
        }
    });
}

void checkJumpRange(const AdventureLookup& lookup, Problems& problems)
{
    for (const SideProgram& owner : lookup.programs()) {
        const Program& program = *owner.program;
        for (qsizetype i = 0; i < program.size(); ++i) {
            if (const auto jump = jumpOf(program[i]); jump && (jump->value < 0 || jump->value > program.size())) {
                problems.push_back(fix::byJumpingToEnd({Severity::Warning, "stray-jump", owner.locationOf(i),
                                                        translate("Dungeon", "The jump leads out of the program.")}));
            }
        }
    }
}

void checkKeyLocks(const AdventureLookup& lookup, Problems& problems)
{
    std::vector<std::pair<Location, effect::NeedsKey>> locks;
    lookup.forEach<effect::NeedsKey>(
        [&](const Location& here, const effect::NeedsKey& lock) { locks.emplace_back(here, lock); });
    if (locks.empty())
        return;

    const auto [atHand, someAreUnknown] = keysToBeHad(lookup);
    if (someAreUnknown)
        return;

    QSet<int> described;
    for (const ItemKind& kind : lookup.adventure().itemKinds)
        described.insert(kind.keyNumber);

    const Adventure& adventure = lookup.adventure();
    const std::map<int, Offering> sold = cheapestKeysIn(adventure);
    const qint64 money = sold.empty() ? 0 : allMoneyIn(lookup);

    for (const auto& [here, lock] : locks) {
        const int needed = lock.keyNumber == 0 && lock.canBePicked ? ItemKind::lockpickNumber : lock.keyNumber;
        if (const auto key = sold.find(needed); key != sold.end() && !atHand.contains(needed)) {
            const Offering& offer = key->second;
            const Text text = translate(
                "Dungeon", "The lock needs “%1”, which costs %2 in “%3”. All that the dungeon holds is worth only %4.");
            if (offer.price > money) {
                problems.push_back({Severity::Warning, "key-too-dear", here,
                                    text.arg(titleOf(adventure, offer.item))
                                        .arg(offer.price)
                                        .arg(titleOf(adventure, offer.shop))
                                        .arg(money)});
            }
        } else if (lock.keyNumber != 0 && !atHand.contains(lock.keyNumber)) {
            const Text text = described.contains(lock.keyNumber)
                                  ? translate("Dungeon", "The lock needs key number %1, which is nowhere to be had.")
                                  : translate("Dungeon", "The lock needs key number %1, which no kind of item has.");
            problems.push_back(
                fix::byAddingKey({Severity::Warning, "no-key", here, text.arg(lock.keyNumber)}, lock.keyNumber));
        } else if (lock.keyNumber == 0 && (!lock.canBePicked || !atHand.contains(ItemKind::lockpickNumber))) {
            problems.push_back({Severity::Warning, "no-key", here,
                                translate("Dungeon", "The lock takes no key, and nothing can pick it.")});
        }
    }
}

void checkCodeLocks(const AdventureLookup& lookup, Problems& problems)
{
    std::map<int, QSet<QChar>> characters;
    std::map<std::pair<int, QString>, GuardedCode> codes;

    lookup.forEach<effect::NeedsCode>([&](const Location& here, const effect::NeedsCode& lock) {
        for (const QChar character : lock.entered)
            characters[lock.lock].insert(character);

        // A program's last line guards nothing, so it only enters its character, and its code is not checked.
        if (lineAt(here).value + 1 == lookup.adventure().map(here.map).side(sideAt(here)).program.size())
            return;
        if (lock.code.isEmpty() && lookup.adventure().map(here.map).isSimplified(sideAt(here)))
            return; // it is always open
        GuardedCode& code = codes.try_emplace({lock.lock, lock.code}, GuardedCode{here}).first->second;
        code.canEnd = code.canEnd ||
                      (!lock.code.isEmpty() && (lock.code.endsWith(lock.entered) || lock.entered.endsWith(lock.code)));
    });

    for (const auto& [lockAndCode, guarded] : codes) {
        const auto& [lock, code] = lockAndCode;
        const QSet<QChar>& enterable = characters[lock];
        const auto lacking = std::ranges::find_if(code, [&](QChar each) { return !enterable.contains(each); });

        Text text;
        if (lacking != code.end()) {
            text = translate("Dungeon", "The code “%1” cannot be spelt: no line enters “%2” into lock %3.")
                       .arg(code)
                       .arg(QString(*lacking))
                       .arg(lock);
        } else if (!guarded.canEnd) {
            text = translate("Dungeon", "The lock never opens: this line does not enter the last character of “%1”.")
                       .arg(code);
        }
        if (!text.isEmpty())
            problems.push_back({Severity::Warning, "impossible-code", guarded.first, text});
    }
}

void checkUnplayedLines(const AdventureLookup& lookup, Problems& problems)
{
    lookup.forEachLine([&](const Location& here, const Line& line) {
        if (hasAny<effect::IsNotPlayed>(effectsOf(line))) {
            problems.push_back(
                {Severity::Warning, "not-played", here,
                 translate("Dungeon", "Kostka keeps “%1”, but does not play it.").arg(titleOf(line.multiaction))});
        }
    });
}

} // namespace kostka::dungeon::analysis
