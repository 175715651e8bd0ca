namespace Kinesprite.Demo;

/// <summary>A view's quads on the graphics card. Its vertices go there as they are.</summary>
internal sealed unsafe class QuadMesh
{
    private const int IndicesPerQuad = 6;

    private readonly Gl gl;
    private readonly uint vertexBuffer;
    private readonly uint flashBuffer;
    private Rgba[] flashes = [];

    public QuadMesh(Gl gl)
    {
        this.gl = gl;
        gl.BindVertexArray(Gl.Generate(gl.GenVertexArrays));
        gl.BindBuffer(Gl.IndexBuffer, Gl.Generate(gl.GenBuffers));
        gl.BindBuffer(Gl.ArrayBuffer, vertexBuffer = Gl.Generate(gl.GenBuffers));
        Describe(0, 2, Gl.Float, sizeof(Vertex), 0);
        Describe(1, 2, Gl.Float, sizeof(Vertex), sizeof(Vector2));
        Describe(2, 4, Gl.UnsignedByte, sizeof(Vertex), 2 * sizeof(Vector2));
        gl.BindBuffer(Gl.ArrayBuffer, flashBuffer = Gl.Generate(gl.GenBuffers));
        Describe(3, 4, Gl.UnsignedByte, sizeof(Rgba), 0);
    }

    public void Fill(View view)
    {
        if (view.Vertices.Length > flashes.Length)
        {
            MakeRoom(2 * view.Quads.Length);
        }
        for (int quad = 0; quad < view.Quads.Length; ++quad)
        {
            flashes.AsSpan(4 * quad, 4).Fill(view.Sources[quad].Flash);
        }
        gl.BindBuffer(Gl.ArrayBuffer, vertexBuffer);
        Upload(Gl.ArrayBuffer, view.Vertices);
        gl.BindBuffer(Gl.ArrayBuffer, flashBuffer);
        Upload<Rgba>(Gl.ArrayBuffer, flashes.AsSpan(0, view.Vertices.Length));
    }

    public void Draw(Batch batch) => gl.DrawElements(
        Gl.Triangles, IndicesPerQuad * batch.QuadCount, Gl.UnsignedInt,
        IndicesPerQuad * sizeof(int) * batch.FirstQuad);

    private void MakeRoom(int quads)
    {
        flashes = new Rgba[4 * quads];
        int[] corners = [0, 1, 2, 0, 2, 3];
        Upload<int>(Gl.IndexBuffer, Enumerable.Range(0, quads)
            .SelectMany(quad => corners, (quad, corner) => 4 * quad + corner).ToArray());
    }

    private void Describe(uint location, int parts, uint type, int stride, int offset)
    {
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribPointer(location, parts, type, (byte)(type == Gl.Float ? 0 : 1), stride, offset);
    }

    private void Upload<T>(uint target, ReadOnlySpan<T> items)
        where T : unmanaged
    {
        fixed (T* first = items)
        {
            gl.BufferData(target, items.Length * sizeof(T), first, Gl.StreamDraw);
        }
    }
}
