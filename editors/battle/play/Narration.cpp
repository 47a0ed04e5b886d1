#include "editors/battle/play/Narration.h"

namespace kostka::battle {
namespace {

qsizetype startOfNews(const Battle& battle, bool awaitsPerson)
{
    const SharedList<Report>& reports = battle.reports();
    const auto isPersons = [&](const Report& report) {
        return battle.seats().of(battle.position().stack(report.stack).side) == person;
    };

    qsizetype start = std::max<qsizetype>(0, reports.size() - 1);
    while (awaitsPerson && start > 0 && !isPersons(reports[start]))
        --start;
    return start;
}

} // namespace

Text newsOf(const Battle& battle, bool awaitsPerson)
{
    QList<Text> sentences;
    for (qsizetype i = startOfNews(battle, awaitsPerson); i < battle.reports().size(); ++i) {
        const Report& report = battle.reports()[i];
        sentences << battle.tell(report);
        if (const Hex to = report.move.to; to != report.from) {
            sentences << translate("BattleTab", "%1 now stand at column %2, row %3.")
                             .arg(battle.nameOf(report.stack))
                             .arg(to.x + 1)
                             .arg(to.y + 1);
        }
    }

    if (!battle.outcome()) {
        const Stack& acting = battle.position().activeStack();
        sentences << translate("BattleTab", "%1 to move: %2 at column %3, row %4.")
                         .arg(battle.scenario().nameOf(acting.side))
                         .arg(battle.nameOf(battle.position().active))
                         .arg(acting.at.x + 1)
                         .arg(acting.at.y + 1);
    }
    return joined(sentences, " ");
}

Text figuresOf(const Stack& stack)
{
    const Text figures = translate("BattleTab", "Attack %1, defence %2, hit points %3 of %4, range %5.")
                             .arg(stack.figures.attack)
                             .arg(stack.figures.defence)
                             .arg(stack.topHitPoints)
                             .arg(stack.figures.hitPoints)
                             .arg(stack.figures.range);
    return stack.figures.ranged ? joined({figures, translate("BattleTab", "This stack shoots.")}, " ") : figures;
}

} // namespace kostka::battle
