using System.Text;

namespace Kinesprite.Demo;

/// <summary>Tints and flashes premultiplied pages.</summary>
internal sealed unsafe class SpriteShader
{
    private const string VertexSource = """
        #version 330 core
        uniform vec4 camera;
        layout(location = 0) in vec2 position;
        layout(location = 1) in vec2 cornerUv;
        layout(location = 2) in vec4 cornerTint;
        layout(location = 3) in vec4 cornerFlash;
        out vec2 uv;
        out vec4 tint, flash;

        void main() {
            gl_Position = vec4((position - camera.xy) / (camera.zw - camera.xy) * 2.0 - 1.0, 0.0, 1.0);
            uv = cornerUv;
            tint = cornerTint;
            flash = cornerFlash;
        }
        """;

    private const string FragmentSource = """
        #version 330 core
        uniform sampler2D page;
        in vec2 uv;
        in vec4 tint, flash;
        out vec4 result;

        void main() {
            vec4 color = texture(page, uv) * vec4(tint.rgb * tint.a, tint.a);
            result = vec4(mix(color.rgb, flash.rgb * color.a, flash.a), color.a);
        }
        """;

    private readonly Gl gl;
    private readonly int cameraLocation;

    public SpriteShader(Gl gl)
    {
        this.gl = gl;
        uint program = gl.CreateProgram();
        gl.AttachShader(program, Compile(Gl.VertexShader, VertexSource));
        gl.AttachShader(program, Compile(Gl.FragmentShader, FragmentSource));
        gl.LinkProgram(program);
        gl.UseProgram(program);
        fixed (byte* name = "camera\0"u8)
        {
            cameraLocation = gl.GetUniformLocation(program, name);
        }
        if (gl.GetError() != 0)
        {
            throw new InvalidOperationException("OpenGL refused the shader.");
        }
    }

    /// <summary>Puts the camera's left and top at the first pixel of the target.</summary>
    public void LookAt(Box camera) =>
        gl.Uniform4f(cameraLocation, camera.Left, camera.Top, camera.Right, camera.Bottom);

    private uint Compile(uint stage, string source)
    {
        uint shader = gl.CreateShader(stage);
        fixed (byte* text = Encoding.UTF8.GetBytes(source + '\0'))
        {
            gl.ShaderSource(shader, 1, &text, null);
        }
        gl.CompileShader(shader);
        return shader;
    }
}
