// A sprite arrives as its bounding box on whole pixels and is cut to shape here. So its edges do
// not depend on how the driver rounds corners, and its neighbours on the sheet never bleed in.
uniform sampler2D page;
uniform highp vec2 pageSize;

varying highp vec2 fragmentTexel;
varying highp vec4 fragmentRegion;
varying lowp vec4 fragmentTint;
varying lowp vec4 fragmentFlash;

void main() {
    highp vec2 texel = floor(fragmentTexel);
    highp vec4 region = floor(fragmentRegion + 0.5);
    if (any(lessThan(texel, vec2(0.0))) || any(greaterThanEqual(texel, region.zw))) {
        discard;
    }
    mediump vec4 color = texture2D(page, (region.xy + texel + 0.5) / pageSize) * fragmentTint;
    color.rgb = mix(color.rgb, fragmentFlash.rgb, fragmentFlash.a);
    gl_FragColor = vec4(color.rgb * color.a, color.a);
}
