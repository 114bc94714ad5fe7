#pragma once

namespace trammel {

/// A parallel key and its keyways, in millimetres. Both depths are measured from the shaft's surface, on the key's
/// centre plane.
struct KeySize {
  double width;
  double height;
  double shaftDepth;
  double hubDepth;
};

/// The DIN 6885-1 key for a shaft of 6 to 200 mm.
KeySize keyForShaft(double diameter);

}  // namespace trammel
