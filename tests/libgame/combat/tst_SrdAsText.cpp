#include "libgame/combat/bestiary/import/text/StatBlocksInText.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/Sentences.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace kostka::combat {

/// Holds what is read from the Markdown of SRD 5.2 against the built-in creatures and spells.
class TestSrdAsText : public QObject
{
    Q_OBJECT

    static QString chapter(const QString& name)
    {
        return QString::fromUtf8(test::contentOf(test::sharedFile("combat/srd/srd-5.2-text/" + name)));
    }

    /// With no markup, and a line for each paragraph and each row of a table. It shares no code with the reader.
    static QStringList paragraphsOf(QString markdown)
    {
        markdown.replace(QRegularExpression(R"(</t[dh]>\s*)"), " ").replace("<br>", "\n");
        markdown.remove(QRegularExpression(R"(<[^<>]*>|&emsp;|[*_]|(?m)^#+ )"));

        QStringList paragraphs;
        for (const QString& line : markdown.split(u'\n'))
            paragraphs << line.simplified();
        paragraphs.removeAll(QString());
        return paragraphs;
    }

    /// In a column of that width, with words hyphenated, ligatures, and a page number and running head on each page.
    static QString asFromPdf(const QString& markdown, int width)
    {
        constexpr qsizetype linesOnPage = 47;
        const QRegularExpression letters("^[A-Za-z][a-z]{5,}");

        QStringList lines;
        for (const QString& paragraph : paragraphsOf(markdown)) {
            lines << QString();
            for (QString word : paragraph.split(u' ')) {
                const qsizetype room = width - lines.last().size() - 1;
                if (word.size() > room) {
                    const qsizetype hyphen = word.left(room).lastIndexOf(u'-');
                    const qsizetype cut =
                        hyphen > 0 ? hyphen + 1 : std::min(room - 1, letters.match(word).capturedLength() - 3);
                    if (room > 0 && (hyphen > 0 || cut >= 2)) {
                        lines.last() += u' ' + word.first(cut) + (hyphen > 0 ? "" : "-");
                        word = word.sliced(cut);
                    }
                    lines << QString();
                }
                lines.last() += (lines.last().isEmpty() ? "" : " ") + word;
            }
        }

        QString text;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            text += lines[i] + u'\n';
            if (const qsizetype page = 258 + i / linesOnPage; (i + 1) % linesOnPage == 0)
                text += QString(page % 2 == 0 ? "%1 System Reference Document 5.2.1\n\f" : "\n%1\n\n\fMonsters A–Z\n")
                            .arg(page);
        }
        return text.replace("fi", "ﬁ").replace("fl", "ﬂ").replace("ff", "ﬀ").replace(u'\'', u'’').replace(u'−', u'–');
    }

    static QString damageOf(const Outcome& outcome)
    {
        return plainText(sentenceOf(ActionRules{.outcome = {outcome.damage}}, Tongue::English));
    }

    static QString rollsOf(const ActionRules& rules)
    {
        QString rolls;
        if (rules.attack)
            rolls += figureText(rules.attack->bonus) + u' ' + damageOf(rules.outcome);
        if (const auto& save = rules.save)
            rolls += keyOf(save->ability) + figureText(save->difficulty) + u' ' + damageOf(save->onFailure) +
                     (save->halves ? " half" : "");
        return rolls;
    }

    static QString plainName(const Feature& feature)
    {
        return feature.name.section(u'(', 0, 0).trimmed().replace(u'’', u'\'');
    }

    static QStringList figuresOf(const Creature& creature)
    {
        QStringList figures{"hp " + figureText(creature.maxHitPoints), "hit dice " + creature.hitDice,
                            "ac " + figureText(creature.armorClass),
                            "init " + figureText(creature.initiativeModifier.value_or(0)),
                            "cr " + creature.challenge.value_or(Challenge()).toString()};
        for (size_t i = 0; creature.abilities && i < creature.saves.size(); ++i)
            figures << keyOf(Ability(i)) + u' ' + figureText(creature.abilities->at(i)) + u' ' +
                           figureText(creature.saveBonus(Ability(i)));
        for (const Feature& feature : creature.features) {
            if (const QString rolls = rollsOf(feature.rules); !rolls.isEmpty())
                figures << plainName(feature) + u' ' + rolls;
        }
        return figures;
    }

    /// What either has and the other lacks.
    static QString differences(const QStringList& read, const QStringList& right)
    {
        QStringList faults;
        for (const QString& figure : read + right) {
            if (read.contains(figure) != right.contains(figure))
                faults << (read.contains(figure) ? "read " : "lacks ") + figure;
        }
        return faults.join(", ");
    }

private slots:
    void init()
    {
        if (!QFile::exists(test::sharedFile("combat/srd/srd-5.2-text")))
            QSKIP("The reference material is absent.");
    }

    void monsters_data()
    {
        QTest::addColumn<int>("width");
        QTest::newRow("Markdown") << 0;
        QTest::newRow("a narrow column") << 43;
        QTest::newRow("the document's column") << 56;
        QTest::newRow("a whole page") << 95;
    }

    void monsters()
    {
        QFETCH(int, width);
        const QString markdown = chapter("monsters-A-Z.md");
        const qsizetype printed = markdown.count("\n**AC**");
        const Import import = importCreatures((width == 0 ? markdown : asFromPdf(markdown, width)).toUtf8()).value();
        QCOMPARE(import.creatures.size(), printed);

        QStringList faults;
        for (const Creature& creature : import.creatures) {
            const Creature* right = findCreature(Rules::Fifth2024, QString(creature.name).replace(u'’', u'\''));
            if (const QString fault = right ? differences(figuresOf(creature), figuresOf(*right)) : "?";
                !fault.isEmpty())
                faults << creature.name + ": " + fault;
        }
        qInfo().noquote() << printed - faults.size() << "of" << printed << "are right.\n" + faults.join(u'\n');
        QVERIFY(100 * (printed - faults.size()) >= 98 * printed);
    }

    void spells()
    {
        const QList<Spell> spells = readStatBlocksInText(chapter("spells.md")).value().import.spells;
        QCOMPARE(spells.size(), builtInSpells(Rules::Fifth2024).size());

        int withDamage = 0;
        QStringList faults;
        for (const Spell& spell : spells) {
            const Spell* right = findSpell(Rules::Fifth2024, spell.name);
            QVERIFY2(right && spell.level == right->level && spell.concentration == right->concentration &&
                         spell.ritual == right->ritual && !spell.text.isEmpty(),
                     qPrintable(spell.name));

            const auto rolls = [](const Spell& each) { return rollsOf(each.rules) + each.scaling.damage.toString(); };
            if (rollsOf(right->rules).contains(QRegularExpression(R"(\dd\d)"))) {
                ++withDamage;
                if (rolls(spell) != rolls(*right))
                    faults << spell.name + ": " + rolls(spell) + " for " + rolls(*right);
            }
        }
        qInfo().noquote() << withDamage - faults.size() << "of" << withDamage << "are right.\n" + faults.join(u'\n');
        QVERIFY(100 * (withDamage - faults.size()) >= 80LL * withDamage);
    }
};

KOSTKA_TEST(TestSrdAsText);

} // namespace kostka::combat

#include "tst_SrdAsText.moc"
