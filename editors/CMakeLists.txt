# The tabs. Each knows editors/common and its own game, and no other tab.

set(CMAKE_AUTOMOC ON)

kostka_library(kostka_editors
    SOURCES
        common/AccessibleBoard.cpp
        common/Art.cpp
        common/Document.cpp
        common/Editor.cpp
        common/FieldEditors.cpp
        common/FileDialogs.cpp
        common/FlagsEditor.cpp
        common/Form.cpp
        common/LogView.cpp
        common/Patience.cpp
        common/Settings.cpp
        common/Spoken.cpp
        common/Thinker.cpp
        common/Verdict.cpp
        common/Widgets.cpp
        common/storage/Draft.cpp
        common/storage/KeptWork.cpp
        common/storage/UnsavedWork.cpp
        common/storage/Workspace.cpp
    LINKS kostka_core kostka_art Qt6::Widgets Qt6::Svg)
target_precompile_headers(kostka_editors PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QJsonArray> <QJsonObject> <QLabel> <QMouseEvent> <QPainter> <QSettings>
    <QTimer> <QToolButton> <QUndoStack> <tl/expected.hpp> <bitset> <set> <thread> <variant>)

kostka_library(kostka_sound PCH kostka_editors
    SOURCES
        sound/SoundModule.cpp
        sound/SoundThreads.cpp
        sound/Speaker.cpp
    LINKS kostka_editors kostka_audio)

# The plug-in that kostka_sound loads once the window is up. It is looked for beside the program, and in this folder.
set(module_folder lib/kostka)
add_library(kostka-sound MODULE sound/module/DeviceOutput.cpp sound/module/Plugin.cpp sound/module/PulseDefault.cpp)
target_link_libraries(kostka-sound PRIVATE kostka_audio_files Qt6::Multimedia)
set_target_properties(kostka-sound PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${module_folder})
install(TARGETS kostka-sound LIBRARY DESTINATION ${module_folder} COMPONENT Runtime)

pkg_check_modules(Pulse IMPORTED_TARGET libpulse)
if(Pulse_FOUND)
    target_link_libraries(kostka-sound PRIVATE PkgConfig::Pulse)
    target_compile_definitions(kostka-sound PRIVATE KOSTKA_PULSE)
endif()

add_dependencies(kostka_sound kostka-sound)
target_compile_definitions(kostka_sound PRIVATE
    KOSTKA_MODULE_FOLDER="${module_folder}" KOSTKA_MODULE_FILE="kostka-sound${CMAKE_SHARED_MODULE_SUFFIX}")

kostka_library(kostka_battle_tab PCH kostka_editors
    SOURCES
        battle/Accessible.cpp
        battle/BattleDocument.cpp
        battle/BattleEditor.cpp
        battle/BattleTab.cpp
        battle/Options.cpp
        battle/field/Cursors.cpp
        battle/field/FieldCanvas.cpp
        battle/field/FieldGeometry.cpp
        battle/field/FieldPainter.cpp
        battle/field/GroundPainter.cpp
        battle/field/Pictures.cpp
        battle/field/Scene.cpp
        battle/field/Sprites.cpp
        battle/play/Director.cpp
        battle/play/FieldView.cpp
        battle/play/Narration.cpp
        battle/play/Overlay.cpp
        battle/play/PlayPage.cpp
        battle/play/ReplayBar.cpp
        battle/play/ReportCard.cpp
        battle/play/ScenarioPicker.cpp
        battle/play/SidePanel.cpp
        battle/play/StackCard.cpp
        battle/play/StrengthChart.cpp
        battle/play/TurnBar.cpp
        battle/scenario/ArmiesPanel.cpp
        battle/scenario/BalanceMeter.cpp
        battle/scenario/ObstaclePalette.cpp
        battle/scenario/OwnPicture.cpp
        battle/scenario/ScenarioField.cpp
        battle/scenario/ScenarioPage.cpp
        battle/scenario/UnitTypesPanel.cpp
    LINKS kostka_editors kostka_battle)

kostka_library(kostka_szewc_tab PCH kostka_editors
    SOURCES
        szewc/Accessible.cpp
        szewc/Analyst.cpp
        szewc/BoardGeometry.cpp
        szewc/BoardPainter.cpp
        szewc/BoardView.cpp
        szewc/GamePanel.cpp
        szewc/MoveList.cpp
        szewc/Options.cpp
        szewc/PlayerLook.cpp
        szewc/ReviewGraph.cpp
        szewc/ScoreCard.cpp
        szewc/Session.cpp
        szewc/SetupPanel.cpp
        szewc/SzewcDocument.cpp
        szewc/SzewcEditor.cpp
        szewc/SzewcTab.cpp
        szewc/Wording.cpp
    LINKS kostka_editors kostka_szewc)

kostka_library(kostka_bestiary_panel PCH kostka_editors
    SOURCES
        combat/bestiary/BestiaryImporter.cpp
        combat/bestiary/BestiaryModel.cpp
        combat/bestiary/BestiaryPanel.cpp
        combat/bestiary/BestiaryPanelMenu.cpp
        combat/bestiary/BestiaryStore.cpp
        combat/bestiary/CreatureDialog.cpp
        combat/bestiary/FeatureList.cpp
        combat/bestiary/MappingDialog.cpp
    LINKS kostka_editors kostka_bestiary)

kostka_library(kostka_combat_tab PCH kostka_editors
    SOURCES
        combat/ColumnDialog.cpp
        combat/CombatDocument.cpp
        combat/CombatEditor.cpp
        combat/CombatTab.cpp
        combat/CombatantMenu.cpp
        combat/CommandBar.cpp
        combat/DetailsPanel.cpp
        combat/DiceBar.cpp
        combat/EffectBar.cpp
        combat/CombatantFigures.cpp
        combat/HealthBar.cpp
        combat/News.cpp
        combat/OrderDelegate.cpp
        combat/OrderModel.cpp
        combat/OrderView.cpp
        combat/PartyPanel.cpp
        combat/PlayerWindow.cpp
        combat/PromptPanel.cpp
        combat/StatBlockView.cpp
        combat/StoredPanel.cpp
        combat/TurnHeader.cpp
    LINKS kostka_editors kostka_combat kostka_bestiary_panel)

# Painting with no widgets, so that an export can use it too.
kostka_library(kostka_dungeon_render
    SOURCES
        dungeon/render/AssetPicture.cpp
        dungeon/render/AutomapPainter.cpp
        dungeon/render/Camera.cpp
        dungeon/render/FirstPerson.cpp
        dungeon/render/PlanGround.cpp
        dungeon/render/PlanInks.cpp
        dungeon/render/PlanLinks.cpp
        dungeon/render/PlanModel.cpp
        dungeon/render/PlanPainter.cpp
        dungeon/render/PlanShapes.cpp
        dungeon/render/PlanSides.cpp
        dungeon/render/PlanSquare.cpp
        dungeon/render/PlanStamps.cpp
        dungeon/render/PlanSymbols.cpp
        dungeon/render/TextureStore.cpp
        dungeon/render/print/Bitmap.cpp
        dungeon/render/print/Booklet.cpp
        dungeon/render/print/KeyText.cpp
        dungeon/render/print/Lettering.cpp
        dungeon/render/print/Outline.cpp
        dungeon/render/print/PlanExport.cpp
        dungeon/render/print/Poster.cpp
        dungeon/render/print/PrintOptions.cpp
        dungeon/render/print/Printout.cpp
        dungeon/render/print/SheetPainter.cpp
        dungeon/render/print/SymbolNames.cpp
        dungeon/render/print/UniversalVtt.cpp
        dungeon/render/scene/Column.cpp
        dungeon/render/scene/FigurePicture.cpp
        dungeon/render/scene/Fittings.cpp
        dungeon/render/scene/Flats.cpp
        dungeon/render/scene/Lighting.cpp
        dungeon/render/scene/RayCaster.cpp
        dungeon/render/scene/Relief.cpp
        dungeon/render/scene/Scene.cpp
        dungeon/render/scene/SideLook.cpp
        dungeon/render/scene/Stage.cpp
        dungeon/render/scene/Stonework.cpp
        dungeon/render/scene/Surfaces.cpp
        dungeon/render/scene/Texture.cpp
    LINKS kostka_dungeon kostka_art Qt6::Gui Qt6::Svg)
target_precompile_headers(kostka_dungeon_render PRIVATE
    <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <tl/expected.hpp> <set> <variant>)

kostka_library(kostka_dungeon_tab PCH kostka_editors
    SOURCES
        dungeon/DungeonEditor.cpp
        dungeon/DungeonTab.cpp
        dungeon/ExportMenu.cpp
        dungeon/FindingsList.cpp
        dungeon/FindingsPanel.cpp
        dungeon/MapBar.cpp
        dungeon/MapChooser.cpp
        dungeon/PlanCanvas.cpp
        dungeon/PlanMarks.cpp
        dungeon/PlanView.cpp
        dungeon/Preview.cpp
        dungeon/SceneView.cpp
        dungeon/Selection.cpp
        dungeon/SelectionMenu.cpp
        dungeon/Workbench.cpp
        dungeon/forms/AssetImport.cpp
        dungeon/forms/AssetPage.cpp
        dungeon/forms/ContentsPage.cpp
        dungeon/forms/Inspector.cpp
        dungeon/forms/KindPages.cpp
        dungeon/forms/LineList.cpp
        dungeon/forms/LinePalette.cpp
        dungeon/forms/Listings.cpp
        dungeon/forms/NameEdit.cpp
        dungeon/forms/Page.cpp
        dungeon/forms/PlaylistEditor.cpp
        dungeon/forms/PreviewButton.cpp
        dungeon/forms/ProgramPage.cpp
        dungeon/forms/RecordPages.cpp
        dungeon/forms/ReferenceEditors.cpp
        dungeon/forms/SoundDetails.cpp
        dungeon/script/CircumstancesForm.cpp
        dungeon/script/ScriptEdit.cpp
        dungeon/script/ScriptHighlighter.cpp
        dungeon/script/ScriptPage.cpp
        dungeon/script/ScriptView.cpp
        dungeon/script/TryOutPane.cpp
        dungeon/play/Animator.cpp
        dungeon/play/AuthorPanel.cpp
        dungeon/play/Belongings.cpp
        dungeon/play/Controls.cpp
        dungeon/play/DialogueBox.cpp
        dungeon/play/Game.cpp
        dungeon/play/GameView.cpp
        dungeon/play/Guide.cpp
        dungeon/play/Hud.cpp
        dungeon/play/KeptGames.cpp
        dungeon/play/LivePlan.cpp
        dungeon/play/MoveMenus.cpp
        dungeon/play/PartyBar.cpp
        dungeon/play/PlayPage.cpp
        dungeon/play/PlayView.cpp
        dungeon/play/Soundscape.cpp
        dungeon/proof/GeneratorDialog.cpp
        dungeon/proof/ProofPanel.cpp
        dungeon/proof/RouteMarks.cpp
        dungeon/table/BestiaryPicker.cpp
        dungeon/table/KeptExpeditions.cpp
        dungeon/table/PartyToken.cpp
        dungeon/table/RoomPanel.cpp
        dungeon/table/SeenMapView.cpp
        dungeon/table/Sitting.cpp
        dungeon/table/TablePage.cpp
        dungeon/table/TablePlan.cpp
        dungeon/table/Tracker.h
        dungeon/tools/ClickTools.cpp
        dungeon/tools/DrawingTools.cpp
        dungeon/tools/Errands.cpp
        dungeon/tools/SelectTool.cpp
        dungeon/tools/Tool.cpp
        dungeon/tools/ToolSpecs.cpp
        dungeon/tools/Toolbox.cpp
    LINKS kostka_editors kostka_sound kostka_dungeon_render kostka_bestiary)
