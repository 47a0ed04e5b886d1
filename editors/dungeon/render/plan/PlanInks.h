#pragma once

#include <QColor>

#include <array>

class QPalette;

namespace kostka::dungeon {

/// What a part of the plan is painted with. Which colour that is depends on the theme, or on the printer.
enum class Ink : quint8 {
    None,
    Paper,
    Line,
    Faint,
    Void,

    Flagstones,
    Planks,
    Earth,
    Grass,
    Path,
    WaterGround,
    LavaGround,
    AcidGround,
    GhostGround,
    GhostLine,

    Wood,
    Gold,
    Flame,
    Water,
    Acid,
    Bone,
    Magic,
    Wire,
    Monster,
    Start,
};

inline constexpr size_t inkCount = size_t(Ink::Start) + 1;

/// An opaque colour for each ink.
class PlanInks
{
public:
    static PlanInks forScreen(const QPalette& palette);

    /// Black, white and a few greys.
    static PlanInks forPrint();

    QRgb rgb(Ink ink) const { return m_colours[size_t(ink)]; }
    QColor operator[](Ink ink) const { return {rgb(ink)}; }

    [[nodiscard]] PlanInks with(Ink ink, const QColor& colour) const;

    /// The colour of a grid line that runs over that ground.
    QRgb gridOver(Ink ground) const;

    bool operator==(const PlanInks&) const = default;

private:
    void set(std::initializer_list<Ink> inks, QRgb colour);

    std::array<QRgb, inkCount> m_colours{};
};

} // namespace kostka::dungeon
