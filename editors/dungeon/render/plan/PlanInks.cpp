#include "editors/dungeon/render/plan/PlanInks.h"

#include <QPalette>

namespace kostka::dungeon {
namespace {

QRgb tinted(QRgb base, QRgb tint, int percent)
{
    const auto channel = [&](int (*of)(QRgb)) { return of(base) + (of(tint) - of(base)) * percent / 100; };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

} // namespace

PlanInks PlanInks::forScreen(const QPalette& palette)
{
    using enum Ink;
    const QRgb paper = palette.base().color().rgb();
    const QRgb line = palette.text().color().rgb();
    const bool isDark = qGray(paper) < qGray(line);

    PlanInks inks;
    inks.set({Paper}, paper);
    inks.set({Line}, line);
    inks.set({Faint}, tinted(paper, line, 66));
    inks.set({Void}, isDark ? 0x050607 : 0x14181c);

    inks.set({Flagstones}, tinted(paper, 0x9aa4b0, 30));
    inks.set({Planks}, tinted(paper, 0xd99a4e, 30));
    inks.set({Earth}, tinted(paper, 0x7fa65a, 30));
    inks.set({Grass}, tinted(paper, 0x3fb82e, 36));
    inks.set({Path}, tinted(paper, 0xe0c040, 34));
    inks.set({WaterGround}, tinted(paper, 0x3d9be9, 42));
    inks.set({LavaGround}, tinted(paper, 0xf4581e, 55));
    inks.set({AcidGround}, tinted(paper, 0xb4dc1e, 45));
    inks.set({GhostGround}, tinted(paper, 0x6f8fc0, 9));
    inks.set({GhostLine}, tinted(paper, 0x6f8fc0, 30));

    inks.set({Wood}, 0xc8853c);
    inks.set({Gold}, 0xf7c948);
    inks.set({Flame}, 0xf06a1a);
    inks.set({Bone}, 0xf6f3ea);
    inks.set({Water}, isDark ? 0x7cc0f8 : 0x1c6cb8);
    inks.set({Acid}, isDark ? 0xd2f06a : 0x4c7010);
    inks.set({Magic}, isDark ? 0xc39af5 : 0x8445c4);
    inks.set({Wire}, isDark ? 0xff7565 : 0xd23c2f);
    inks.set({Monster}, isDark ? 0xf07a9a : 0x96204a);
    inks.set({Start}, isDark ? 0x4cc87c : 0x23924f);
    return inks;
}

PlanInks PlanInks::forPrint()
{
    using enum Ink;

    PlanInks inks;
    inks.set({Paper, Flagstones, Planks, Earth, Grass, Path, Wood, Gold, Bone, GhostGround}, 0xffffff);
    inks.set({Line, Void, Flame, Water, Acid, Magic, Monster, Start}, 0x000000);
    inks.set({Faint, Wire}, 0x606060);
    inks.set({WaterGround, AcidGround, GhostLine}, 0xe8e8e8);
    inks.set({LavaGround}, 0xcccccc);
    return inks;
}

PlanInks PlanInks::with(Ink ink, const QColor& colour) const
{
    PlanInks inks = *this;
    inks.set({ink}, colour.rgb());
    return inks;
}

QRgb PlanInks::gridOver(Ink ground) const
{
    return tinted(rgb(ground), rgb(Ink::Line), ground == Ink::Paper ? 7 : 13);
}

void PlanInks::set(std::initializer_list<Ink> inks, QRgb colour)
{
    for (const Ink ink : inks)
        m_colours[size_t(ink)] = qRgb(qRed(colour), qGreen(colour), qBlue(colour));
}

} // namespace kostka::dungeon
