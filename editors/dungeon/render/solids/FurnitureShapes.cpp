#include "editors/dungeon/render/solids/FurnitureShapes.h"

namespace kostka::dungeon {
namespace {

// How high the surfaces are on which items lie.
constexpr float chestFilling = 0.105F;
constexpr float tableTop = 0.19F;
constexpr float altarTop = 0.2F;
constexpr float counterTop = 0.21F;
constexpr float barrelTop = 0.24F;
constexpr std::array shelfTops{0.03F, 0.16F, 0.29F, 0.42F};

class FurnitureBuilder
{
public:
    using enum Material;

    explicit FurnitureBuilder(TextureStore& textures)
        : m_textures(textures)
    {}

    std::vector<Solid> build(Look look, double opened)
    {
        switch (look) {
        case Look::Chest: addChest(float(opened)); break;
        case Look::Table: addTable(); break;
        case Look::Shelves: addShelves(); break;
        case Look::Bookcase: addBookcase(); break;
        case Look::Altar: addAltar(); break;
        case Look::Sign: addSign(); break;
        case Look::Barrel: addBarrel(); break;
        case Look::Counter: addCounter(); break;
        case Look::Bed: addBed(); break;
        default: addWell(); break;
        }
        return std::move(m_solids);
    }

private:
    const Texture& of(Material material) { return m_textures.material(material); }

    Solid& box(QVector3D low, QVector3D high, Material material)
    {
        return m_solids.emplace_back(Solid::box(low, high, &of(material)));
    }

    /// A box and its mirror image, on the right and on the left.
    void pair(QVector3D low, QVector3D high, Material material)
    {
        box(low, high, material);
        box({-high.x(), low.y(), low.z()}, {-low.x(), high.y(), high.z()}, material);
    }

    Solid& drum(QPointF centre, float radius, float bottom, float top, Material material)
    {
        return m_solids.emplace_back(Solid::drum(centre, radius, bottom, top, &of(material)));
    }

    void addChest(float opened)
    {
        constexpr float rim = 0.13F;
        constexpr float hinge = 0.05F;

        box({-0.16F, hinge, 0}, {0.16F, 0.19F, chestFilling}, Oak).withTop(of(Cloth));
        box({-0.16F, 0.178F, chestFilling}, {0.16F, 0.19F, rim}, Oak);
        box({-0.16F, hinge, chestFilling}, {0.16F, 0.062F, rim}, Oak);
        pair({0.148F, hinge, chestFilling}, {0.16F, 0.19F, rim}, Oak);
        pair({0.09F, 0.19F, 0}, {0.115F, 0.194F, rim}, Iron);
        pair({0.148F, 0.178F, 0}, {0.164F, 0.194F, rim + 0.001F}, Iron);
        box({-0.024F, 0.19F, 0.075F}, {0.024F, 0.196F, rim}, Brass);
        box({-0.004F, 0.196F, 0.086F}, {0.004F, 0.197F, 0.106F}, Iron);

        // The lid is built with its hinge at the origin.
        const size_t lid = m_solids.size();
        const auto vault = [&](float left, float right, float more, Material material) {
            box({left, -more, more > 0 ? 0.001F : 0}, {right, 0.14F + more, 0.058F + more}, material)
                .cut({0, 1, 0.5F}, {0, 0.14F + more, 0.018F}, &of(material))
                .cut({0, 0.5F, 1}, {0, 0.1F, 0.058F + more}, &of(material))
                .cut({0, -1, 1}, {0, 0.035F, 0.058F + more}, &of(material));
        };
        vault(-0.16F, 0.16F, 0, Oak);
        box({-0.145F, 0.012F, -0.002F}, {0.145F, 0.128F, 0}, Cloth);
        vault(0.09F, 0.115F, 0.004F, Iron);
        vault(-0.115F, -0.09F, 0.004F, Iron);
        box({-0.012F, 0.14F, -0.015F}, {0.012F, 0.149F, 0.02F}, Brass);

        QMatrix4x4 swing;
        swing.translate(0, hinge, rim);
        swing.rotate(86 * opened, 1, 0, 0);
        for (size_t i = lid; i < m_solids.size(); ++i)
            m_solids[i].transform(swing);
    }

    void addTable()
    {
        box({-0.3F, 0.01F, tableTop - 0.018F}, {0.3F, 0.21F, tableTop}, Pine);
        box({-0.27F, 0.03F, tableTop - 0.045F}, {0.27F, 0.185F, tableTop - 0.018F}, Oak);
        for (const float y : {0.025F, 0.165F})
            pair({0.245F, y, 0}, {0.275F, y + 0.028F, tableTop - 0.018F}, Oak);
    }

    void addShelves()
    {
        pair({0.28F, 0, 0}, {0.3F, 0.115F, 0.54F}, Oak);
        for (const float top : shelfTops)
            box({-0.28F, 0, top - 0.016F}, {0.28F, 0.11F, top}, Pine);
        box({-0.315F, 0, 0.54F}, {0.315F, 0.125F, 0.56F}, Oak);
    }

    /// The books leave room for items on the shelf at the height of the eye.
    void addBookcase()
    {
        addShelves();
        for (size_t i = 0; i < shelfTops.size(); ++i) {
            const float front = i == 2 ? 0.04F : 0.09F;
            Solid& books =
                box({-0.28F, 0, shelfTops[i]}, {0.28F, front, shelfTops[i] + 0.12F}, Oak).withFront(of(Books));
            for (Solid::Face& face : books.faces)
                face.origin.rx() += 0.37 * double(i);
        }
    }

    void addAltar()
    {
        box({-0.28F, 0, 0}, {0.28F, 0.2F, 0.03F}, Masonry);
        box({-0.24F, 0, 0.03F}, {0.24F, 0.17F, altarTop - 0.03F}, Masonry).withFront(of(Carving));
        box({-0.28F, 0, altarTop - 0.03F}, {0.28F, 0.2F, altarTop - 0.002F}, Linen);
        box({-0.08F, 0.005F, 0.07F}, {0.08F, 0.204F, altarTop}, Cloth);
        box({-0.08F, 0.2F, 0.06F}, {0.08F, 0.205F, 0.072F}, Brass);

        for (const float x : {-0.235F, 0.235F}) {
            drum({x, 0.07}, 0.024F, altarTop - 0.002F, altarTop + 0.012F, Brass);
            drum({x, 0.07}, 0.009F, altarTop, altarTop + 0.1F, Linen);

            Solid& flame = drum({x, 0.07}, 0.006F, altarTop + 0.103F, altarTop + 0.135F, Brass);
            for (const float side : {-1.0F, 1.0F})
                flame.cut({side, 0, 0.3F}, {x, 0, altarTop + 0.135F}, &of(Brass));
            for (Solid::Face& face : flame.faces)
                face.glows = true;
        }
    }

    void addSign()
    {
        box({-0.012F, 0.05F, 0}, {0.012F, 0.074F, 0.4F}, Oak);
        box({-0.12F, 0.074F, 0.24F}, {0.12F, 0.088F, 0.37F}, Pine).withFront(of(Lettering));
    }

    void addBarrel()
    {
        const QPointF centre(0, 0.11);
        drum(centre, 0.09F, 0, barrelTop, Staves).withTop(of(Oak));
        drum(centre, 0.096F, 0.045F, barrelTop - 0.045F, Staves);
        for (const float height : {0.035F, barrelTop - 0.055F})
            drum(centre, 0.099F, height, height + 0.018F, Iron);
        drum(centre, 0.093F, barrelTop - 0.014F, barrelTop - 0.002F, Iron);
    }

    void addCounter()
    {
        box({-0.31F, 0.02F, 0}, {0.31F, 0.18F, counterTop - 0.02F}, Staves);
        box({-0.33F, 0, counterTop - 0.02F}, {0.33F, 0.205F, counterTop}, Pine);
        pair({0.3F, 0.165F, 0}, {0.322F, 0.19F, 0.53F}, Oak);

        // A striped awning.
        constexpr int stripes = 7;
        constexpr float width = 0.7F / stripes;
        for (int i = 0; i < stripes; ++i) {
            const Material material = i % 2 == 0 ? Cloth : Linen;
            const float left = width * float(i) - 0.35F;
            box({left, 0, 0.5F}, {left + width, 0.22F, 0.62F}, material)
                .cut({0, 0.35F, 1}, {0, 0.22F, 0.54F}, &of(material));
        }
    }

    void addBed()
    {
        box({-0.32F, 0.01F, 0.04F}, {0.32F, 0.21F, 0.08F}, Oak);
        box({-0.335F, 0, 0}, {-0.31F, 0.22F, 0.22F}, Oak);
        box({0.31F, 0, 0}, {0.335F, 0.22F, 0.15F}, Oak);
        box({-0.31F, 0.015F, 0.08F}, {0.31F, 0.205F, 0.11F}, Linen);
        box({-0.3F, 0.04F, 0.11F}, {-0.2F, 0.18F, 0.14F}, Linen).cut({1, 0, 1}, {-0.215F, 0, 0.14F}, &of(Linen));
        box({-0.15F, 0.012F, 0.06F}, {0.31F, 0.215F, 0.12F}, Cloth).cut({0, 1, 1}, {0, 0.205F, 0.12F}, &of(Cloth));
    }

    void addWell()
    {
        const QPointF centre(0, 0.14);
        drum(centre, 0.135F, 0, 0.15F, Masonry);
        drum(centre, 0.105F, 0.14F, 0.151F, Water);
        pair({0.115F, 0.128F, 0.15F}, {0.137F, 0.152F, 0.45F}, Oak);
        box({-0.16F, 0.13F, 0.35F}, {0.16F, 0.15F, 0.37F}, Pine);
        box({-0.002F, 0.138F, 0.28F}, {0.002F, 0.142F, 0.35F}, Linen);
        drum(centre, 0.028F, 0.23F, 0.28F, Staves).withTop(of(Water));
        box({-0.19F, 0.01F, 0.44F}, {0.19F, 0.27F, 0.56F}, Oak)
            .cut({0, 1, 1.15F}, {0, 0.14F, 0.56F}, &of(Tiles))
            .cut({0, -1, 1.15F}, {0, 0.14F, 0.56F}, &of(Tiles));
    }

    TextureStore& m_textures;
    std::vector<Solid> m_solids;
};

} // namespace

std::vector<Solid> furnitureSolids(Look look, double opened, TextureStore& textures)
{
    return FurnitureBuilder(textures).build(look, opened);
}

QMatrix4x4 placementOfFurniture(Direction direction, int across)
{
    QMatrix4x4 move = againstSide(direction);
    move.translate(float(across) / wallSize.width() - 0.5F, 0);
    return move;
}

QVector3D spotOnFurniture(Look look, int index, int count)
{
    const float along = (float(index) + 0.5F) / float(count) - 0.5F;

    switch (look) {
    case Look::Chest: return {0.27F * along, 0.11F, chestFilling + 0.008F};
    case Look::Table: return {0.52F * along, 0.12F, tableTop};
    case Look::Shelves: return {0.5F * along, 0.075F, shelfTops[size_t(2 - index % 2)]};
    case Look::Bookcase: return {0.5F * along, 0.085F, shelfTops[2]};
    case Look::Altar: return {0.38F * along, 0.12F, altarTop};
    case Look::Barrel: return {0.14F * along, 0.11F, barrelTop};
    case Look::Counter: return {0.56F * along, 0.12F, counterTop};
    case Look::Bed: return {0.4F * along, 0.12F, 0.12F};
    case Look::Well: return {0.16F * along, 0.25F, 0.15F};
    default: return {0.3F * along, 0.12F, 0};
    }
}

} // namespace kostka::dungeon
