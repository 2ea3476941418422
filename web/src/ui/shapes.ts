type Point = [number, number];

function rounded(corners: Point[], cut: number): string {
  const towards = ([x, y]: Point, [u, v]: Point) =>
    `${(x + (u - x) * cut).toFixed(2)} ${(y + (v - y) * cut).toFixed(2)}`;
  const curves = corners.map((corner, index) => {
    const before = corners.at(index - 1) as Point;
    const after = corners[(index + 1) % corners.length] as Point;
    return `${towards(corner, before)}Q${towards(corner, corner)} ${towards(corner, after)}`;
  });
  return `M${curves.join("L")}Z`;
}

/** Corners that alternate between two radii, the first straight up. */
export function star(points: number, outer: number, inner: number, cut: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index): Point => {
    const angle = (index * Math.PI) / points;
    const radius = index % 2 ? inner : outer;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return rounded(corners, cut);
}

/** The outline that stands for a disease, so that no meaning rests on colour alone. */
export function shapeOf(colour: string, r: number): string {
  const side = 0.9 * r;
  switch (colour) {
    case "yellow":
      // biome-ignore format: one corner after another
      return rounded([[0, -1.45 * r], [1.32 * r, 0.86 * r], [-1.32 * r, 0.86 * r]], 0.17);
    case "black":
      // biome-ignore format: one corner after another
      return rounded([[-side, -side], [side, -side], [side, side], [-side, side]], 0.16);
    case "red":
      return star(2, 1.3 * r, 1.3 * r, 0.16);
    case "purple":
      return star(5, 1.36 * r, 0.76 * r, 0.17);
    default:
      return `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
  }
}
