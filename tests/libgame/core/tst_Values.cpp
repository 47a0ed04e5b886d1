#include "libgame/core/Budget.h"
#include "libgame/core/Codecs.h"
#include "libgame/core/Id.h"
#include "libgame/core/IdList.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::test {

class TestValues : public QObject
{
    Q_OBJECT

    using Link = Id<struct LinkTag>;

    struct Sample
    {
        int size = 3;
        QList<Link> links;

        static Description<Sample> describe()
        {
            return Description<Sample>()
                .stored("size", &Sample::size, codec::number(1, 9))
                .stored("links", &Sample::links, codec::list(codec::reference<Link>("link", 0, 99)));
        }
    };

private slots:
    void randomGivesThePublishedSplitMixNumbers()
    {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
        QCOMPARE(Random(random.state()).next(), 9817491932198370423ULL);
    }

    void aDieShowsEveryFaceAboutEquallyOften()
    {
        Random random(1);
        QMap<int, int> counts;
        for (int roll = 0; roll < 6000; ++roll)
            ++counts[random.between(1, 6)];

        QCOMPARE(counts.keys(), QList({1, 2, 3, 4, 5, 6}));
        QVERIFY(std::ranges::all_of(counts, [](int count) { return std::abs(count - 1000) < 120; }));
    }

    void aSharedListActsLikeAVectorAndLeavesItsCopiesAlone()
    {
        QVERIFY(rc::check([](std::vector<int> items) {
            RC_PRE(!items.empty());
            SharedList<int> list;
            for (const int item : items)
                list.append(item);

            const SharedList<int> copy = list;
            const std::vector<int> before = items;

            const int changed = *rc::gen::inRange(0, int(items.size()));

            list.edit(changed) = items[changed] = 7;

            RC_ASSERT(std::ranges::equal(list, items));
            RC_ASSERT(std::ranges::equal(copy, before));
        }));
    }

    void anIdListActsLikeASetAndLeavesItsCopiesAlone()
    {
        struct Record
        {
            int id = 0;
        };

        QVERIFY(rc::check([](std::set<int> ids) {
            IdList<Record> list;
            for (const int id : ids)
                list.append({id});

            const IdList<Record> copy = list;
            const std::set<int> before = ids;

            while (!ids.empty()) {
                const int removed = *rc::gen::elementOf(ids);
                RC_ASSERT(list.find(removed)->id == removed);
                list.remove(removed);
                ids.erase(removed);

                RC_ASSERT(list.find(removed) == nullptr);
                RC_ASSERT(std::ranges::equal(list, ids, {}, &Record::id));
            }
            RC_ASSERT(std::ranges::equal(copy, before, {}, &Record::id));
        }));
    }

    void anArgumentIsNeverTakenForAPlaceholder()
    {
        QCOMPARE(Text::verbatim("%1 hits %2").arg("%2").arg("50%1").toString(), "%2 hits 50%1");
    }

    void aDescriptionLeavesDefaultsOutAndNamesBadFields()
    {
        const auto& description = descriptionOf<Sample>();

        QCOMPARE(description.write({}), QJsonObject());
        QCOMPARE(description.write({.size = 4}), QJsonObject({{"size", 4}}));
        VERIFY_REFUSED(description.read(QJsonObject{{"size", 10}}), "size: Expected a whole number from 1 to 9");
        VERIFY_REFUSED(description.read(QJsonObject{{"size", 1.5}}), "size: Expected a whole number");
        VERIFY_REFUSED(description.read(QJsonObject{{"links", QJsonArray{1, "x"}}}), "links[1]:");
        VERIFY_REFUSED(description.read(QJsonObject{{"sise", 1}}), "sise: There is no such field");
    }

    void renumberingTouchesOnlyItsOwnDomain()
    {
        Sample sample{.links = {Link(1), Link(2)}};
        descriptionOf<Sample>().renumber(sample, {"other", [](int) { return 0; }});
        descriptionOf<Sample>().renumber(sample, {"link", [](int number) { return number + 10; }});

        QCOMPARE(sample.links, QList({Link(11), Link(12)}));
        QCOMPARE(sample.size, 3);
    }

    void aMeterEndsAtItsNodesOrOnRequest()
    {
        NodeCounter counted({.nodes = 2}, {});
        QVERIFY(counted.spend() && counted.spend());
        QVERIFY(!counted.spend());

        std::stop_source source;
        NodeCounter stopped({}, source.get_token());
        source.request_stop();
        QVERIFY(!stopped.spend());
    }
};

KOSTKA_TEST(TestValues);

} // namespace kostka::test

#include "tst_Values.moc"
