#pragma once

#include "editors/dungeon/render/outdoors/Plants.h"
#include "editors/dungeon/render/scene/Fittings.h"
#include "editors/dungeon/render/scene/Surfaces.h"
#include "editors/dungeon/render/scene/Texture.h"
#include "editors/dungeon/render/solids/Materials.h"

#include <map>
#include <mutex>

namespace kostka::dungeon {

/// Paints each texture when it is first asked for, and keeps it. What it returns lives until useAssets() or trim().
/// Between those two, several threads may ask for textures.
class TextureStore
{
public:
    /// The author's pictures, which maps and kinds list by name.
    void useAssets(const QList<Asset>& assets);

    const Texture& wall(Look look);
    const Texture& ground(Look look);
    const Texture& feature(FloorSurface feature);
    const Texture& fitting(Fitting fitting, int frame = 0);

    const Texture& material(Material material);
    const Texture& plant(Plant plant);
    const Texture& sky(Sky sky, Direction direction);
    const Texture& backdrop(Backdrop backdrop, Sky sky, Direction direction);

    /// As pathBetween() counts `verges`.
    const Texture& path(int verges);

    /// A soft dark disc, and a white square to be tinted.
    const Texture& shadow();
    const Texture& blank();

    /// These are null if there is no such picture, or if it cannot be read.
    const Texture* asset(const QString& name);
    const Texture* figure(const QString& name);

    /// How many textures it holds.
    size_t count() const { return m_own.size() + m_namedCount; }

    /// Bounds the memory that an adventure with very many pictures takes.
    void trim();
    bool isNearlyFull() const { return m_namedCount >= mostNamed * 3 / 4; }

private:
    /// Each takes a megabyte at most.
    static constexpr size_t mostNamed = 200;

    enum class TextureGroup {
        Walls,
        Grounds,
        Features,
        Materials,
        Fittings,
        Plants,
        Paths,
        Skies,
        Backdrops,
        Shadow,
        Blank
    };

    template <class Paint>
    const Texture& kept(TextureGroup shelf, int number, int frame, const Paint& paint);

    void forgetNamed();

    std::recursive_mutex m_mutex;
    Adventure m_library; ///< has only assets
    std::map<std::tuple<TextureGroup, int, int>, Texture> m_own;
    std::map<QString, std::optional<Texture>> m_assets;
    std::map<QString, std::optional<Texture>> m_figures;
    size_t m_namedCount = 0; ///< how many of those two hold a texture
};

} // namespace kostka::dungeon
