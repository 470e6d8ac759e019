// Each spout of a fall pours a few sheets, one in front of the other. A sheet is a grid whose columns are
// streamlines and whose rows are moments of their flight.
#include "particles/sprite.glsl"
#include "water/fall.glsl"

out vec3 position;
out vec3 light;
out float across;
out float across_metres;
out float seconds;
out float burst;
out float sheet_seed;
out float flux;

void main() {
    int cell = gl_VertexID / 6;
    int sheet = cell / (STRAND_COLUMNS * STRAND_ROWS);
    int spout = sheet / STRAND_SHEETS;
    float layer = float(sheet % STRAND_SHEETS); // from the back
    vec2 grid = vec2(cell % STRAND_COLUMNS, cell / STRAND_COLUMNS % STRAND_ROWS) + quad_corner(gl_VertexID);

    across = 2.0 * grid.x / float(STRAND_COLUMNS) - 1.0;
    Streamline line = Streamline(spout, across, 0.72 + 0.26 * layer);
    seconds = mix(-STRAND_LEAD_SECONDS, flight_seconds(line), grid.y / float(STRAND_ROWS));
    burst = since_ledge(line, seconds);
    position = flight(line, seconds);
    light = fall_light(position, 0.7, sun_exposure(line)) * (0.7 + 0.15 * layer);
    // A trickle has the pattern of a whole strand, squeezed into its threads.
    across_metres = across * max(spout_half_widths[spout], 0.3);
    sheet_seed = float(sheet);
    flux = spout_fluxes[spout] * (1.0 - 0.13 * layer);
    gl_Position = view * vec4(position, 1);
}
