# Draws the forest in the file $FOREST, marking its progress as forest/trial.h asks. With $STILL, the
# camera does not turn. Trees are bare server instances, which cost less than nodes.
extends Camera

var file := File.new()
var warm_frames: int
var poses := []
var models := [] # Each a list of [reach, mesh].
var instances := [] # Each [id, model, bounds].
var chosen_from := Vector3.INF
var still := OS.has_environment("STILL")
var frame := 0


func number() -> float:
	return file.get_float()


func vector() -> Vector3:
	return Vector3(number(), number(), number())


func colour() -> Color:
	return Color(number(), number(), number())


func pose() -> Transform:
	return Transform(Basis(Quat(number(), number(), number(), number())), vector())


func read_air() -> void:
	environment = Environment.new()
	environment.background_mode = Environment.BG_COLOR
	environment.background_color = colour()
	environment.fog_enabled = true
	environment.fog_color = environment.background_color
	environment.fog_depth_begin = 0.0
	environment.fog_depth_end = far
	environment.fog_depth_curve = 0.8
	# GLES2 lights in sRGB, so these strengths stand in for Limber's linear light.
	environment.ambient_light_color = colour()
	var sun := DirectionalLight.new()
	sun.light_color = colour()
	sun.light_energy = 0.7
	sun.light_specular = 0.0
	var yaw := number()
	sun.rotation_degrees = Vector3(-number(), yaw + 180.0, 0.0)
	get_parent().call_deferred("add_child", sun)


func read_mesh(material: Material) -> ArrayMesh:
	var positions := PoolVector3Array()
	var normals := PoolVector3Array()
	var colours := PoolColorArray()
	var indices := PoolIntArray()
	for _i in int(number()):
		positions.append(vector())
		normals.append(vector().normalized())
		colours.append(colour())
	for _i in int(number()):
		indices.append(int(number()))
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(
		Mesh.PRIMITIVE_TRIANGLES,
		[positions, normals, null, colours, null, null, null, null, indices], [], 0)
	mesh.surface_set_material(0, material)
	return mesh


func read_models() -> void:
	var material := SpatialMaterial.new()
	material.flags_vertex_lighting = true
	material.flags_do_not_receive_shadows = true
	material.vertex_color_use_as_albedo = true
	material.params_diffuse_mode = SpatialMaterial.DIFFUSE_LAMBERT
	material.params_specular_mode = SpatialMaterial.SPECULAR_DISABLED
	material.metallic_specular = 0.0
	for _model in int(number()):
		var lods := []
		for _lod in int(number()):
			lods.append([number(), read_mesh(material)])
		models.append(lods)


func read_instances() -> void:
	for _i in int(number()):
		var model: Array = models[int(number())]
		var size := number()
		var place := pose()
		place.basis = place.basis.scaled(Vector3.ONE * size)
		var bounds := AABB()
		for lod in model:
			bounds = bounds.merge(lod[1].get_aabb())
		var id := VisualServer.instance_create()
		VisualServer.instance_set_scenario(id, get_world().scenario)
		VisualServer.instance_set_transform(id, place)
		instances.append([id, model, place.xform(bounds)])


# Godot 3 has no LODs of its own. Choosing only when the camera has moved makes them free here.
func choose_lods() -> void:
	chosen_from = translation
	for instance in instances:
		var bounds: AABB = instance[2]
		var nearest := Vector3()
		for axis in 3:
			nearest[axis] = clamp(translation[axis], bounds.position[axis], bounds.end[axis])
		var mesh := RID()
		for lod in instance[1]:
			if translation.distance_to(nearest) < lod[0]:
				mesh = lod[1].get_rid()
				break
		VisualServer.instance_set_base(instance[0], mesh)


func _ready() -> void:
	if file.open(OS.get_environment("FOREST"), File.READ) != OK:
		get_tree().quit(1)
		return
	warm_frames = int(number())
	var frames := int(number())
	set_perspective(number(), 0.1, number())
	for _i in frames:
		poses.append(pose())
	read_air()
	read_models()
	read_instances()
	get_viewport().render_direct_to_screen = true # Saves a copy, which is a fifth of the frame.


func _process(_delta: float) -> void:
	if frame == 1:
		printerr("shown")
	elif frame == warm_frames:
		printerr("warm")
	elif frame == warm_frames + poses.size():
		printerr("done")
		get_tree().quit()
	transform = poses[0 if still else frame % poses.size()]
	if translation.distance_to(chosen_from) > 1.0:
		choose_lods()
	frame += 1


func _exit_tree() -> void:
	for instance in instances:
		VisualServer.free_rid(instance[0])
