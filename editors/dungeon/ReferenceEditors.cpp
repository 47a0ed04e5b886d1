#include "editors/dungeon/ReferenceEditors.h"

#include "editors/common/Widgets.h"
#include "libgame/dungeon/model/Editing.h"

#include <QLineEdit>
#include <QSpinBox>

namespace kostka::dungeon {
namespace {

FieldEditor makePictureEditor(const DungeonDocument& document, Domain pictures, const OnEdit& onEdit)
{
    const auto entries = [&document, pictures] {
        std::vector<ListedValue> listed{{0, translate("DungeonTab", "None", "picture")}};
        for (PictureId id(1); id.value <= pictureCount(document.map(), pictures); ++id.value)
            listed.push_back({id.value, pictureTitle(pictureName(document.map(), pictures, id))});
        return listed;
    };
    return makeListEditor(entries, onEdit);
}

FieldEditor makeLineEditor(const DungeonDocument& document, const Place& selection, const OnEdit& onEdit)
{
    const auto entries = [&document, &selection] {
        const Program program =
            document.map().has(selection.sector) ? document.map().side(selection).program : Program();

        std::vector<ListedValue> listed;
        for (LineId id; id.value < program.size(); ++id.value)
            listed.push_back({id.value, numberedTitle(program, id)});
        listed.push_back({program.size(), translate("DungeonTab", "nowhere")});
        return listed;
    };
    return makeListEditor(entries, onEdit);
}

FieldEditor makeSectorEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    FieldEditor editor = makeFieldEditor(field, onEdit);
    auto* spin = qobject_cast<QSpinBox*>(editor.widget);
    keepTranslated(spin, [spin] { spin->setSpecialValueText(translate("DungeonTab", "nowhere").toString()); });
    return editor;
}

/// The field keeps its number; what is typed goes to the map's text of that number.
FieldEditor makeTextEditor(DungeonDocument& document)
{
    auto* edit = new QLineEdit;
    const auto id = std::make_shared<TextId>();

    QObject::connect(edit, &QLineEdit::textEdited, edit, [&document, id](const QString& words) {
        const Step step{.text = translate("DungeonTab", "change of message"),
                        .mergeKey = QString("text %1").arg(id->value)};
        document.edit(step, [&](Map& map) { setText(map, *id, words); });
    });

    return {edit, [&document, edit, id](const QJsonValue& value) {
                *id = TextId(value.toInt());
                if (const QString words = document.map().text(*id).toString(); words != edit->text()) {
                    edit->setText(words);
                    edit->setCursorPosition(0);
                }
            }};
}

} // namespace

Form::CustomEditors referenceEditors(DungeonDocument& document, const Place& selection)
{
    return [&document, &selection](const FieldInfo& field, const OnEdit& onEdit) -> FieldEditor {
        const Domain pointsAt = field.type.domain;

        if (pointsAt == domain::wallPicture || pointsAt == domain::floorPicture || pointsAt == domain::ceilingPicture)
            return makePictureEditor(document, pointsAt, onEdit);
        if (pointsAt == domain::sector)
            return makeSectorEditor(field, onEdit);
        if (pointsAt == domain::line)
            return makeLineEditor(document, selection, onEdit);
        if (pointsAt == domain::text)
            return makeTextEditor(document);
        return {};
    };
}

Text numberedTitle(const Program& program, LineId line)
{
    return translate("DungeonTab", "%1. %2").arg(line.value + 1).arg(titleOf(program[line.value].multiaction));
}

} // namespace kostka::dungeon
