# Rules, computer players and file formats. Only QtCore is linked, so the build keeps the GUI out.

kostka_library(kostka_core
    SOURCES
        core/Budget.cpp
        core/Codecs.cpp
        core/Dice.cpp
        core/FieldType.cpp
        core/FileFormat.cpp
        core/Files.cpp
        core/Folding.cpp
        core/Json.cpp
        core/Random.cpp
        core/Result.cpp
        core/Text.cpp
        core/TextDecoding.cpp
    LINKS Qt6::Core tl::expected Threads::Threads)
target_link_libraries(kostka_core PRIVATE PkgConfig::Uchardet)
target_precompile_headers(kostka_core PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QRegularExpression> <tl/expected.hpp> <bitset> <map> <set> <variant>)

kostka_library(kostka_szewc PCH kostka_core
    SOURCES
        szewc/Board.cpp
        szewc/ClassicPlayer.cpp
        szewc/Corridors.cpp
        szewc/Game.cpp
        szewc/GameFile.cpp
        szewc/Shape.cpp
    LINKS kostka_core)

kostka_library(kostka_battle PCH kostka_core
    SOURCES
        battle/Battle.cpp
        battle/BattleFile.cpp
        battle/ClassicPlayer.cpp
        battle/DefaultScenario.cpp
        battle/Hex.cpp
        battle/Position.cpp
        battle/Scenario.cpp
        battle/Stack.cpp
    LINKS kostka_core)

kostka_library(kostka_combat PCH kostka_core
    SOURCES
        combat/Badges.cpp
        combat/Creature.cpp
        combat/DiceInText.cpp
        combat/Encounter.cpp
        combat/LogEntry.cpp
        combat/PlayerView.cpp
        combat/Prompt.cpp
        combat/RingOrder.cpp
        combat/RingTurns.cpp
        combat/Starters.cpp
        combat/Table.cpp
        combat/TableFile.cpp
        combat/commands/Aftermath.cpp
        combat/commands/Answers.cpp
        combat/commands/Effects.cpp
        combat/commands/Health.cpp
        combat/commands/Roster.cpp
        combat/commands/Run.cpp
        combat/commands/Turns.cpp
        combat/language/CommandHelp.cpp
        combat/language/Completion.cpp
        combat/language/Naming.cpp
        combat/language/Parser.cpp
        combat/language/Phrase.cpp
        combat/language/Reader.cpp
        combat/language/Sentences.cpp
        combat/language/Words.cpp
        combat/rules/Conditions.cpp
        combat/rules/Damage.cpp
        combat/rules/Difficulty.cpp
        combat/rules/FifthEdition.cpp
        combat/rules/Pathfinder1.cpp
        combat/rules/Pathfinder2.cpp
        combat/rules/RuleSet.cpp
        combat/rules/Usage.cpp
    LINKS kostka_core)

kostka_library(kostka_bestiary PCH kostka_core
    SOURCES
        combat/Bestiary.cpp
        combat/BestiaryJournal.cpp
        combat/CreatureFields.cpp
        combat/CreatureSearch.cpp
        combat/import/CsvColumns.cpp
        combat/import/CsvGuess.cpp
        combat/import/CsvMapping.cpp
        combat/import/CsvTable.cpp
        combat/import/FifthEditionDatabase.cpp
        combat/import/FightClub.cpp
        combat/import/Figures.cpp
        combat/import/Formula.cpp
        combat/import/Foundry5e.cpp
        combat/import/Foundry5eItems.cpp
        combat/import/FoundryPathfinder.cpp
        combat/import/FoundryText.cpp
        combat/import/Import.cpp
        combat/import/ImprovedInitiative.cpp
        combat/import/JsonRecords.cpp
        combat/import/LooseJson.cpp
        combat/import/Measures.cpp
        combat/import/Node.cpp
        combat/import/Open5e.cpp
        combat/import/Wording.cpp
    LINKS kostka_combat)

kostka_library(kostka_dungeon PCH kostka_core
    SOURCES
        dungeon/analysis/Fixes.cpp
        dungeon/analysis/LoopChecks.cpp
        dungeon/analysis/MapChecks.cpp
        dungeon/analysis/Mentions.cpp
        dungeon/analysis/Problems.cpp
        dungeon/analysis/ProgramChecks.cpp
        dungeon/analysis/Reach.cpp
        dungeon/analysis/ReachCheck.cpp
        dungeon/analysis/ReferenceChecks.cpp
        dungeon/analysis/References.cpp
        dungeon/analysis/ScriptChecks.cpp
        dungeon/analysis/ScriptUses.cpp
        dungeon/analysis/Survey.cpp
        dungeon/edit/Arranging.cpp
        dungeon/edit/Contents.cpp
        dungeon/edit/Copying.cpp
        dungeon/edit/Floors.cpp
        dungeon/edit/Library.cpp
        dungeon/edit/Maps.cpp
        dungeon/edit/Recipes.cpp
        dungeon/formats/AdventureFile.cpp
        dungeon/formats/DungeonFile.cpp
        dungeon/formats/generators/DonjonJson.cpp
        dungeon/formats/generators/DonjonTsv.cpp
        dungeon/formats/generators/JsonFields.cpp
        dungeon/formats/generators/Sketch.cpp
        dungeon/formats/generators/Watabou.cpp
        dungeon/formats/skeldal/Container.cpp
        dungeon/formats/skeldal/Contents.cpp
        dungeon/formats/skeldal/Fields.cpp
        dungeon/formats/skeldal/Folder.cpp
        dungeon/formats/skeldal/Grid.cpp
        dungeon/formats/skeldal/Kamenicky.cpp
        dungeon/formats/skeldal/Kinds.cpp
        dungeon/formats/skeldal/Lines.cpp
        dungeon/formats/skeldal/LossLog.cpp
        dungeon/formats/skeldal/MapFile.cpp
        dungeon/formats/skeldal/MapNames.cpp
        dungeon/formats/skeldal/Placeholders.cpp
        dungeon/formats/skeldal/SkeldalFiles.cpp
        dungeon/formats/skeldal/TextFile.cpp
        dungeon/model/Action.cpp
        dungeon/model/Clauses.cpp
        dungeon/model/Drawing.cpp
        dungeon/model/Editing.cpp
        dungeon/model/Hero.cpp
        dungeon/model/Figures.cpp
        dungeon/model/Item.cpp
        dungeon/model/Lines.cpp
        dungeon/model/Looks.cpp
        dungeon/model/Map.cpp
        dungeon/model/Monster.cpp
        dungeon/model/Multiaction.cpp
        dungeon/model/MultiactionFlow.cpp
        dungeon/model/NamedNumbers.cpp
        dungeon/model/Phrases.cpp
        dungeon/model/Place.cpp
        dungeon/model/PlanIndex.cpp
        dungeon/model/Program.cpp
        dungeon/model/SampleAdventure.cpp
        dungeon/model/Script.cpp
        dungeon/model/Sector.cpp
        dungeon/model/Sentences.cpp
        dungeon/model/Stat.cpp
        dungeon/model/Summary.cpp
        dungeon/model/Sweep.cpp
        dungeon/play/Automap.cpp
        dungeon/play/EngineActions.cpp
        dungeon/play/EngineDialogues.cpp
        dungeon/play/EngineHeroes.cpp
        dungeon/play/EngineItems.cpp
        dungeon/play/EngineParty.cpp
        dungeon/play/EnginePrograms.cpp
        dungeon/play/EngineReports.cpp
        dungeon/play/EngineSectors.cpp
        dungeon/play/EngineTime.cpp
        dungeon/play/Ids.cpp
        dungeon/play/LinesOfMap.cpp
        dungeon/play/LinesOfParty.cpp
        dungeon/play/MessageLog.cpp
        dungeon/play/MoveText.cpp
        dungeon/play/Mover.cpp
        dungeon/play/MoverItems.cpp
        dungeon/play/Party.cpp
        dungeon/play/Playthrough.cpp
        dungeon/play/Queries.cpp
        dungeon/play/SavedGame.cpp
        dungeon/play/World.cpp
        dungeon/play/WorldFields.cpp
        dungeon/play/fight/Fight.cpp
        dungeon/play/fight/Fighting.cpp
        dungeon/play/monsters/Monster.cpp
        dungeon/play/monsters/Monsters.cpp
        dungeon/script/Compiled.cpp
        dungeon/script/Compiler.cpp
        dungeon/script/Host.cpp
        dungeon/script/Interpreter.cpp
        dungeon/script/Lexer.cpp
        dungeon/script/Names.cpp
        dungeon/script/Parser.cpp
        dungeon/script/ParserCommands.cpp
        dungeon/script/ParserValues.cpp
        dungeon/script/Reader.cpp
        dungeon/script/Sandbox.cpp
        dungeon/script/State.cpp
    LINKS kostka_combat)
