#include "app/desktop/PreferencesDialog.h"

#include "app/desktop/Language.h"
#include "editors/common/Settings.h"
#include "editors/common/forms/Form.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/sound/Speaker.h"
#include "libgame/core/Codecs.h"

#include <QDialogButtonBox>
#include <QSlider>
#include <QVBoxLayout>

namespace kostka {
namespace {

Text likeTheSystem()
{
    return translate("Preferences", "Same as the system");
}

struct Preferences
{
    QString language;
    Theme theme = Theme::System;
    AnimationSpeed animationSpeed = AnimationSpeed::Normal;
    int effects = 0;
    int music = 0;
    bool isMuted = false;

    static Description<Preferences> describe()
    {
        return Description<Preferences>()
            .field("language", translate("Preferences", "Language"), &Preferences::language, codec::words())
            .field("theme", translate("Preferences", "Theme"), &Preferences::theme,
                   codec::choice<Theme>({{Theme::System, "system", likeTheSystem()},
                                         {Theme::Light, "light", translate("Preferences", "Light")},
                                         {Theme::Dark, "dark", translate("Preferences", "Dark")}}))
            .field(
                "animation", translate("Preferences", "Animations"), &Preferences::animationSpeed,
                codec::choice<AnimationSpeed>({{AnimationSpeed::Normal, "normal", translate("Preferences", "Normal")},
                                               {AnimationSpeed::Fast, "fast", translate("Preferences", "Fast")},
                                               {AnimationSpeed::Off, "off", translate("Preferences", "Off")}}))
            .field("effects", translate("Preferences", "Volume of effects"), &Preferences::effects,
                   codec::number(0, 100))
            .field("music", translate("Preferences", "Volume of music"), &Preferences::music, codec::number(0, 100))
            .field("muted", translate("Preferences", "Mute"), &Preferences::isMuted, codec::flag());
    }
};

/// `sample` is called when a volume has been chosen, and not all along a drag.
FieldEditor makeVolumeEditor(const OnEdit& onEdit, const std::function<void()>& sample)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);

    QObject::connect(slider, &QSlider::sliderReleased, slider, sample);
    QObject::connect(slider, &QSlider::valueChanged, slider, [slider, onEdit, sample](int percent) {
        onEdit(percent);
        if (!slider->isSliderDown())
            sample();
    });
    return {slider, [slider](const QJsonValue& percent) {
                const QSignalBlocker quiet(slider);
                slider->setValue(percent.toInt());
            }};
}

FieldEditor preferenceEditor(Speaker& speaker, const FieldInfo& field, const OnEdit& onEdit)
{
    if (field.key == "effects")
        return makeVolumeEditor(onEdit, [&speaker] { speaker.play(Cue::Box); });
    if (field.key == "music")
        return makeVolumeEditor(onEdit, [] {});
    if (field.key != "language")
        return {};

    std::vector<ListedValue> languages{{"", likeTheSystem()}};
    for (const QString& code : Language::available())
        languages.push_back({code, Text::verbatim(Language::nameOf(code))});
    return makeListEditor([languages] { return languages; }, onEdit);
}

} // namespace

PreferencesDialog::PreferencesDialog(Settings& settings, Speaker& speaker, QWidget* parent)
    : QDialog(parent)
{
    auto* form = new RecordForm<Preferences>(
        [&settings, &speaker](const Preferences& chosen, const QString& /*field*/) {
            if (chosen.language != settings.language())
                settings.setLanguage(chosen.language);
            if (chosen.theme != settings.theme())
                settings.setTheme(chosen.theme);
            settings.setAnimationSpeed(chosen.animationSpeed);
            speaker.setOptions({chosen.effects, chosen.music, chosen.isMuted});
        },
        [&speaker](const FieldInfo& field, const OnEdit& onEdit) { return preferenceEditor(speaker, field, onEdit); });

    const SoundOptions sound = speaker.options();
    form->showRecord(
        {settings.language(), settings.theme(), settings.animationSpeed(), sound.effects, sound.music, sound.isMuted});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form);
    layout->addWidget(buttons);

    setObjectName("preferences-dialog");
    setMinimumWidth(fontMetrics().averageCharWidth() * 52);
    keepTranslated(this, [this] { setWindowTitle(translate("Preferences", "Preferences").toString()); });
}

} // namespace kostka
