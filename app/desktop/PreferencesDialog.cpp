#include "app/desktop/PreferencesDialog.h"

#include "app/desktop/Language.h"
#include "editors/common/Form.h"
#include "editors/common/Settings.h"
#include "editors/common/Widgets.h"
#include "libgame/core/Codecs.h"

#include <QDialogButtonBox>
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
                                               {AnimationSpeed::Off, "off", translate("Preferences", "Off")}}));
    }
};

FieldEditor languageEditor(const FieldInfo& field, const OnEdit& onEdit)
{
    if (field.key != "language")
        return {};

    std::vector<ListedValue> languages{{"", likeTheSystem()}};
    for (const QString& code : Language::available())
        languages.push_back({code, Text::verbatim(Language::nameOf(code))});
    return makeListEditor([languages] { return languages; }, onEdit);
}

} // namespace

PreferencesDialog::PreferencesDialog(Settings& settings, QWidget* parent)
    : QDialog(parent)
{
    auto* form = new RecordForm<Preferences>(
        [&settings](const Preferences& chosen, const QString& /*field*/) {
            if (chosen.language != settings.language())
                settings.setLanguage(chosen.language);
            if (chosen.theme != settings.theme())
                settings.setTheme(chosen.theme);
            settings.setAnimationSpeed(chosen.animationSpeed);
        },
        languageEditor);
    form->showRecord({settings.language(), settings.theme(), settings.animationSpeed()});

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
