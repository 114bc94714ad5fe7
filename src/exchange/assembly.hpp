#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exchange/bundle.hpp"

namespace trammel {

/// Bodies sorted into what files store once and what refers to it.
struct Assembly {
  /// A shape in one colour. Most readers ignore an instance's own colour, so two colours make two products.
  struct Product {
    std::string name;
    size_t shape;
    std::string colour;
  };

  /// A placed product, or a group of nodes.
  struct Node {
    std::string name;
    std::optional<size_t> product{};
    /// Rigid: a mirror or a scale is worked into the shape.
    gp_Trsf placement{};
    std::vector<Node> children{};
  };

  /// Fails with `nothing_to_export` where there is no body.
  explicit Assembly(const std::vector<Placed>& bodies);

  std::vector<TopoDS_Shape> shapes;
  std::vector<Product> products;
  Node root{"assembly"};
};

}  // namespace trammel
