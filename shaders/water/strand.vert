// Each spout pours a few sheets, one inside the other.
#include "water/fall.glsl"

out vec3 position, light;
out vec4 flow; // across, -1 to 1; the same in metres; seconds of flight; which sheet
out float flux;

void main() {
    int cell = gl_VertexID / 6, corner = gl_VertexID % 6, sheet = cell / (STRAND_COLUMNS * STRAND_ROWS), spout = sheet / STRAND_SHEETS;
    vec2 grid = vec2(cell % STRAND_COLUMNS + (0x32 >> corner & 1), cell / STRAND_COLUMNS % STRAND_ROWS + (0x2c >> corner & 1));
    float across = 2.0 * grid.x / float(STRAND_COLUMNS) - 1.0, layer = float(sheet % STRAND_SHEETS);
    float seconds = mix(-0.22, flight_seconds(spout), grid.y / float(STRAND_ROWS));
    position = flight(spout, across, 0.72 + 0.26 * layer, seconds);
    light = fall_light(position, 0.7, outermost(spout, across, 0.72 + 0.26 * layer)) * (0.7 + 0.15 * layer);
    // A trickle has the pattern of a whole strand, squeezed into its threads.
    flow = vec4(across, across * max(table[2 * spout].w, 0.3), seconds, float(sheet));
    flux = table[2 * spout + 1].y - 0.13 * layer * table[2 * spout + 1].y;
    gl_Position = view * vec4(position, 1);
}
