#include "libgame/combat/Badges.h"
#include "libgame/combat/bestiary/Bestiary.h"
#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/combat/bestiary/import/csv/CsvColumns.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/creature/RulesText.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/creature/reading/Reader.h"
#include "libgame/combat/language/EffectNames.h"
#include "libgame/combat/rules/Adjustment.h"
#include "libgame/combat/rules/RuleSet.h"
#include "tests/support/Catalogue.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QJsonDocument>
#include <QTest>
#include <QTranslator>

namespace kostka::combat {

class TestCompendium : public QObject
{
    Q_OBJECT

    static constexpr std::array editions{Rules::Fifth2014, Rules::Fifth2024};

    /// Notes what is looked up in the catalogue of rules, and translates nothing.
    class LookUpRecorder : public QTranslator
    {
    public:
        mutable QSet<QString> asked;

        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*comment*/, int /*n*/) const override
        {
            if (QByteArrayView(context) == "Rules" && *source != 0)
                asked << source;
            return {};
        }
    };

    static QSet<QString> shownStrings()
    {
        LookUpRecorder recorder;
        QCoreApplication::installTranslator(&recorder);

        QList<Creature> creatures = builtInCreatures(Rules::Fifth2014) + builtInCreatures(Rules::Fifth2024);
        for (const StatBlockText& starter : version1Starters())
            creatures << readVersion1Creature(descriptionOf<StatBlockText>().write(starter)).value();
        for (const Creature& creature : std::as_const(creatures)) {
            textOf(creature);
            rulesText(creature.armorNote).toString();
        }
        for (const Spell& spell : builtInSpells(Rules::Fifth2014) + builtInSpells(Rules::Fifth2024)) {
            rulesText(spell.name).toString();
            headerOf(spell);
            sentenceOf(spell);
        }
        for (const RuleSet* rules : allRuleSets()) {
            for (const QString& name : effectNamesOf(*rulesCodec().read(rules->key()))) {
                effectTitle(name).toString();
                explanationOf(*rulesCodec().read(rules->key()), name);
            }
        }
        effectTitle("Lair").toString();
        for (const Adjustment adjustment : {Adjustment::Elite, Adjustment::Weak})
            textOf(adjusted({.isBuiltIn = true}, adjustment));
        recorder.asked.remove(QString());
        return recorder.asked;
    }

    static QString damageOf(const Outcome& outcome)
    {
        return plainText(sentenceOf(ActionRules{.outcome = {outcome.damage}}, Tongue::English));
    }

    /// The figures that every copy states beyond doubt, by where they stand.
    static QMap<QString, QString> figuresOf(const Creature& creature)
    {
        QMap<QString, QString> figures{{"hp", figureText(creature.maxHitPoints)},
                                       {"ac", figureText(creature.armorClass)},
                                       {"cr", creature.challenge.value_or(Challenge()).toString()}};
        for (size_t i = 0; creature.abilities && i < creature.saves.size(); ++i) {
            figures["abilities"] += figureText(creature.abilities->at(i)) + u' ';
            figures["saves"] += figureText(creature.saveBonus(Ability(i))) + u' ';
        }

        for (const Feature& feature : creature.features) {
            const QString name = feature.name.section(u'(', 0, 0).trimmed();
            if (const auto& attack = feature.rules.attack)
                figures[name + " attack"] = figureText(attack->bonus) + u' ' + damageOf(feature.rules.outcome);
            if (const auto& save = feature.rules.save)
                figures[name + " save"] =
                    keyOf(save->ability) + figureText(save->difficulty) + u' ' + damageOf(save->onFailure);
        }
        return figures;
    }

    /// Lines of a place and a reason, parted by a tab.
    static QStringList settledDifferences()
    {
        QStringList places;
        for (const QByteArray& line : test::contentOf(test::dataFile("srd-differences.tsv")).split('\n')) {
            if (line.contains('\t'))
                places << QString::fromUtf8(line).section(u'\t', 0, 0);
        }
        return places;
    }

private slots:
    void bothDocumentsShipWhole()
    {
        QVERIFY(builtInCreatures(Rules::Fifth2014).size() >= 317 && builtInCreatures(Rules::Fifth2024).size() >= 330);
        QCOMPARE(builtInSpells(Rules::Fifth2014).size(), 319);
        QCOMPARE(builtInSpells(Rules::Fifth2024).size(), 339);
        QCOMPARE(builtInCreature("Goblin"), *findCreature(Rules::Generic, "goblin"));
        QCOMPARE(spellNamed(Rules::Fifth2024, "FIREBALL")->level, 3);

        const Creature ghoul = builtInCreature("Ghoul");
        QVERIFY(textOf(ghoul).features.last().text.contains("Paralyzed"));
        QCOMPARE(builtInCreature("Adult Red Dragon").saveBonus(Ability::Constitution), 13);
    }

    void whateverIsNamedExistsAndEverythingSaysSomething()
    {
        QStringList faults;
        for (const Rules rules : editions) {
            for (const Creature& creature : builtInCreatures(rules)) {
                QVERIFY(creature.isBuiltIn && creature.source == sourceOfBuiltIn(rules) && creature.sizeClass());

                for (const Feature& feature : creature.features) {
                    for (const Sentence sentence = sentenceOf(creature, feature); const SentencePart& part : sentence) {
                        if ((part.role == SentenceRole::Spell && !findSpell(rules, part.subject)) ||
                            (part.role == SentenceRole::Feature &&
                             std::ranges::count(creature.features, part.subject, &Feature::name) == 0))
                            faults << creature.name + ": " + part.subject;
                    }
                    if (!feature.text.isEmpty() || sentenceOf(creature, feature).isEmpty())
                        faults << creature.name + ": " + feature.name;
                }
            }
            for (const Spell& spell : builtInSpells(rules))
                QVERIFY2(!spell.summary.isEmpty() && spell.text.isEmpty(), qPrintable(spell.name));
        }
        QCOMPARE(faults.join("; "), "");
    }

    void aSpellReadsAsItsFields()
    {
        const Spell spark{
            .level = 2,
            .rules = {.save =
                          SavingThrow{.halves = true, .onFailure = {{{Dice::parse("3d6").value(), DamageType::Fire}}}},
                      .area = Area{AreaShape::Cube, 10}},
            .scaling = {.damage = Dice::parse("1d6").value()},
            .summary = "It lights candles."};
        const Sentence sentence = sentenceOf(spark);

        QCOMPARE(plainText(sentence), "Cube of 10 ft. Dex save, on a failure: 3d6 fire. A success halves the damage. "
                                      "For each higher slot level: +1d6 damage. It lights candles.");
        QCOMPARE(std::ranges::find(sentence, SentenceRole::Roll, &SentencePart::role)->type, DamageType::Fire);
    }

    void exportsKeepTheRules()
    {
        for (const Rules rules : editions) {
            const QList<Creature>& creatures = builtInCreatures(rules);
            QVERIFY(importCreatures(writeBestiary(creatures)).value().creatures == creatures);

            // A table holds sentences, which are read back.
            const QList<Creature> again = importCreatures(writeCreatureTable(creatures)).value().creatures;
            QStringList lost;
            for (qsizetype i = 0; i < creatures.size(); ++i) {
                const auto figures = figuresOf(again[i]);
                for (const auto& [place, figure] : figuresOf(creatures[i]).toStdMap()) {
                    if (figures.value(place) != figure)
                        lost << creatures[i].name + ": " + place;
                }
                for (qsizetype j = 0; j < creatures[i].features.size(); ++j) {
                    const Feature& one = creatures[i].features[j];
                    const auto isKept = [&](const Feature& other) {
                        return one.name == other.name && one.usage == other.usage &&
                               (one.multiattack.isEmpty() || one.multiattack == other.multiattack);
                    };
                    if (std::ranges::none_of(again[i].features, isKept))
                        lost << creatures[i].name + ": " + one.name;
                }
            }
            QVERIFY2(lost.isEmpty(), qPrintable(lost.join("; ")));
        }
    }

    void theOlderNamesStillJoinAFightOf2024()
    {
        test::Fight fight(Rules::Fifth2024, builtInCreatures(Rules::Fifth2024));
        for (const StatBlockText& starter : version1Starters())
            QVERIFY2(fight.tryTo("add " + starter.name), qPrintable(starter.name));
        QCOMPARE(fight.encounter().creatureOf(fight["Goblin"].id).name, "Goblin Warrior");
    }

    void everyShownStringIsTranslatedAndNoneIsStale()
    {
        const QSet<QString> shown = shownStrings();

        const QRegularExpression dice(R"(\d+d\d+)");
        const auto diceIn = [&](const QString& text) {
            QSet<QString> found;
            for (const QRegularExpressionMatch& match : dice.globalMatch(text))
                found << match.captured();
            return found;
        };

        for (const char* code : {"cs", "pl", "nl"}) {
            QSet<QString> missing = shown;
            for (const test::CatalogueMessage& message :
                 test::messagesIn(QString(KOSTKA_SOURCE_DIR "/translations/rules/rules_%1.ts").arg(code))) {
                const QString translation = message.translations.value(0);
                QVERIFY2(missing.remove(message.source), qPrintable("stale: " + message.source));
                QVERIFY2(message.isFinished && !translation.isEmpty() && diceIn(translation) == diceIn(message.source),
                         qPrintable(message.source));
            }

            QVERIFY2(missing.isEmpty(), qPrintable(QStringList(missing.values()).join(u'|')));
        }
    }

    void theFiguresAgreeWithOtherCopies_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("file");
        QTest::newRow("5e-database") << Rules::Fifth2014 << "5edb-srd2014-monsters.json";
        QTest::newRow("Fight Club 2014") << Rules::Fifth2014 << "fc5-srd2014.xml";
        QTest::newRow("Open5e 2024") << Rules::Fifth2024 << "more/open5e-v2-srd2024-construct.json";
        QTest::newRow("Fight Club 2024") << Rules::Fifth2024 << "more/fc5-srd2024-bestiary.xml";
    }

    void theFiguresAgreeWithOtherCopies()
    {
        QFETCH(Rules, rules);
        QFETCH(QString, file);
        const QString sample = test::sharedFile("combat/samples/" + file);
        if (!QFile::exists(sample))
            QSKIP("The reference material is absent.");

        const QStringList settled = settledDifferences();
        const QList<Creature> copies = importCreatures(test::contentOf(sample)).value().creatures;
        QStringList differing;
        int compared = 0;

        for (const Creature& copy : copies) {
            const Creature* ours = findCreature(rules, copy.name.section(" [", 0, 0));
            const auto figures = ours ? figuresOf(*ours) : QMap<QString, QString>();

            for (const auto& [key, theirs] : figuresOf(copy).toStdMap()) {
                const QString place = QString("%1, %2, %3").arg(QTest::currentDataTag(), copy.name, key);
                compared += figures.contains(key) ? 1 : 0;
                if (figures.value(key, theirs) != theirs && !settled.contains(place))
                    differing << QString("%1\t%2 | %3").arg(place, figures[key], theirs);
            }
        }
        for (const QString& line : std::as_const(differing))
            qWarning().noquote() << line;

        QVERIFY(compared > 1800 && differing.isEmpty());
    }

    void theSpellsAgreeWithOpen5e()
    {
        for (const Rules rules : editions) {
            const QString sample =
                test::sharedFile("combat/srd/" + sourceOfBuiltIn(rules).toLower().replace(u' ', u'-') + "/Spell.json");
            if (!QFile::exists(sample))
                QSKIP("The reference material is absent.");

            const QStringList settled = settledDifferences();
            QStringList differing;
            for (const QJsonValue record : QJsonDocument::fromJson(test::contentOf(sample)).array()) {
                const QJsonValue fields = record["fields"];
                const Spell* spell = findSpell(rules, fields["name"].toString());
                QVERIFY2(spell, qPrintable(fields["name"].toString()));

                const QString text = fields["desc"].toString().toLower().remove(u' ');
                const auto& save = spell->rules.save;
                bool isSame = spell->level == fields["level"].toInt() &&
                              spell->concentration == fields["concentration"].toBool() &&
                              (!save || text.contains(titleOf(save->ability).toString().toLower()));
                for (const DamagePart& part :
                     spell->rules.outcome.damage + save.value_or(SavingThrow()).onFailure.damage)
                    isSame = isSame && text.contains(part.dice.toString());

                if (const QString place = sourceOfBuiltIn(rules) + ", " + spell->name;
                    !isSame && !settled.contains(place))
                    differing << place;
            }
            QVERIFY2(differing.isEmpty(), qPrintable(differing.join("; ")));
        }
    }
};

KOSTKA_TEST(TestCompendium);

} // namespace kostka::combat

#include "tst_Compendium.moc"
