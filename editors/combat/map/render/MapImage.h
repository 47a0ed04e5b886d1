#pragma once

#include "libgame/combat/map/BattleMap.h"

#include <QImage>

#include <memory>

namespace kostka::combat {

/// A map's picture, decoded, and halved again and again so that any zoom paints quickly. Copies share their pixels.
class MapImage
{
public:
    static constexpr int mostMegapixels = 160;

    /// It takes up to seconds, so it is not for the GUI thread. While any copy of the result lives, the same picture
    /// is not decoded again.
    static Result<MapImage> decode(const MapPicture& picture);

    bool isNull() const { return !m_levels; }
    bool isOf(const MapPicture& picture) const { return m_digest == picture.digest; }

    /// The smallest that is at least so wide, or else the largest. These two need an image that is not null.
    const QImage& atWidth(double pixels) const;
    const QImage& largest() const { return m_levels->first(); }

private:
    QByteArray m_digest;
    std::shared_ptr<const QList<QImage>> m_levels;
};

} // namespace kostka::combat
